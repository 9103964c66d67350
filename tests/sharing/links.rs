use minesweeper::sharing::{read_link, retry, write_link};
use minesweeper::{Error, FirstClick, Game, Guesses, Layout, Logic, Move, Options, Origin, Status};

/// Rows `*...`, `....` and `..*.`, first opened at row 0, column 3.
const VERSION_1: &str = "AQMEBIAgtbiP3g";

#[test]
fn version_1_opens() {
    let game = read_link(VERSION_1).unwrap();
    assert_eq!(game.layout().unwrap().to_rows(), ["*...", "....", "..*."]);
    assert_eq!((game.setup().start, game.setup().origin, game.status()), (Some(3), Origin::Shared, Status::Ready));
    assert!(game.standing().no_record.is_some());
}

#[test]
fn version_2_opens() {
    /// The same board and start, under the rule `strict`.
    const VERSION_2: &str = "AgIDBASAIIgdkoQ";
    let game = read_link(VERSION_2).unwrap();
    assert_eq!(game.layout().unwrap().to_rows(), ["*...", "....", "..*."]);
    assert_eq!((game.setup().start, game.setup().guesses), (Some(3), Guesses::Strict));
    assert_eq!(read_link(&write_link(&game).unwrap()).unwrap().save(), game.save());
}

#[test]
fn version_3_opens_and_is_the_one_written() {
    /// The same board and start, said to be of medium logic.
    const VERSION_3: &str = "AwADAwQEgCCiH1f8";
    let game = read_link(VERSION_3).unwrap();
    assert_eq!(game.layout().unwrap().to_rows(), ["*...", "....", "..*."]);
    assert_eq!((game.setup().start, game.setup().no_guess, game.setup().logic), (Some(3), true, Some(Logic::Medium)));
    assert_eq!(write_link(&game).unwrap(), VERSION_3);
}

#[test]
fn a_link_and_a_retry_keep_the_kind_of_game() {
    let kind = |game: &Game| (game.setup().no_guess, game.setup().logic, game.setup().guesses);
    for (no_guess, logic) in [(false, None), (true, None), (true, Some(Logic::Easy)), (true, Some(Logic::Hard))] {
        let options = Options { no_guess, logic, guesses: Guesses::Fair, seed: Some("1".into()), ..Options::default() };
        let mut game = Game::new(&options).unwrap();
        game.play(Move::reveal(40)).unwrap();
        for copy in [read_link(&write_link(&game).unwrap()).unwrap(), retry(&game).unwrap()] {
            assert_eq!(kind(&Game::load(&copy.save()).unwrap()), kind(&game));
        }
    }
}

#[test]
fn a_start_beside_the_mark_passes_on_no_promise() {
    let mut game = Game::new(&Options { no_guess: true, seed: Some("1".into()), ..Options::default() }).unwrap();
    game.play(Move::reveal(40)).unwrap();
    let mut again = retry(&game).unwrap();
    again.play(Move::reveal(41)).unwrap();
    assert!(!read_link(&write_link(&again).unwrap()).unwrap().setup().no_guess);
}

#[test]
fn any_board_survives_a_link() {
    for (seed, (rows, cols)) in [(1, 2), (9, 9), (16, 30), (7, 3), (255, 255)].into_iter().enumerate() {
        let size = Options { rows: Some(rows), cols: Some(cols), mines: Some(rows * cols / 2), ..Options::default() };
        let mut game =
            Game::new(&Options { seed: Some(seed.to_string()), first_click: FirstClick::Safe, ..size }).unwrap();
        game.play(Move::reveal(rows * cols - 1)).unwrap();
        let shared = read_link(&write_link(&game).unwrap()).unwrap();
        assert_eq!((shared.layout(), shared.setup().start), (game.layout(), Some(rows * cols - 1)));
    }
}

#[test]
fn a_mine_is_never_marked_as_the_start() {
    let mut game = Game::new(&Options { layout: Layout::parse(&["*."]).ok(), ..Options::default() }).unwrap();
    game.play(Move::reveal(0)).unwrap();
    assert_eq!(read_link(&write_link(&game).unwrap()).unwrap().setup().start, None);
}

#[test]
fn there_is_no_link_before_the_first_click() {
    assert_eq!(write_link(&Game::new(&Options::default()).unwrap()), Err(Error::NoMinesYet));
}

#[test]
fn every_cut_and_every_changed_character_is_refused() {
    for at in 0..VERSION_1.len() {
        assert_eq!(read_link(&VERSION_1[..at]).unwrap_err().code(), "invalid_file");
        for other in ["z", "<", "é"] {
            let changed = [&VERSION_1[..at], other, &VERSION_1[at + 1..]].concat();
            assert!(changed == VERSION_1 || read_link(&changed).unwrap_err().code() == "invalid_file");
        }
    }
    assert_eq!(read_link("BAME").unwrap_err(), Error::UnknownVersion { format: "link", version: 4 });
    assert_eq!(read_link("AgME").unwrap_err(), Error::NewerRules);
    assert_eq!(read_link("AwAG").unwrap_err(), Error::NewerRules);
}

#[test]
fn a_link_as_people_paste_it_opens() {
    let (head, tail) = VERSION_1.split_at(5);
    for pasted in
        [format!("{VERSION_1})."), format!("{VERSION_1}。"), format!("{head}\r\n{tail} "), format!("{VERSION_1}==")]
    {
        assert_eq!(read_link(&pasted).unwrap().save(), read_link(VERSION_1).unwrap().save());
    }
}
