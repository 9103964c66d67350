//! What an exported game says of itself when it is opened again.

use minesweeper::MouseAction::{Cancel, LeftDown, LeftUp, RightDown, RightUp};
use minesweeper::coach::{Figures, Playback};
use minesweeper::formats::{Conditions, File, Target};
use minesweeper::{Aid, Error, Game, Input, MouseAction, Move, Options, Point, Setting, Status};
use proptest::prelude::*;

use crate::support::{any_mouse_input, any_move, fixed, seeded};

const REPLAYS: [Target; 2] = [Target::Evf, Target::Rawvf];

fn export(game: &Game, target: Target) -> Result<Vec<u8>, Error> {
    File::read(&game.save(), "").unwrap().write(target)
}

fn reopened(game: &Game, target: Target) -> File {
    File::read(&export(game, target).unwrap(), "").unwrap()
}

fn figures(game: &Game) -> Figures {
    Playback::new(game.clone()).unwrap().final_figures()
}

fn assert_keeps_its_figures(game: &Game) {
    for target in REPLAYS {
        assert_eq!(figures(&reopened(game, target).game().unwrap()), figures(game), "{target:?}");
    }
}

/// On a cell of a board with one row.
fn use_mouse(game: &mut Game, cell: i16, actions: &[MouseAction]) {
    for &action in actions {
        game.advance_to(game.now_ms() + 100);
        game.input(Input::Mouse(action, Point { x: 16 * cell + 8, y: 8 })).unwrap();
    }
}

fn game_at(position: &str) -> Game {
    File::read(position.as_bytes(), "").unwrap().game().unwrap().into_owned()
}

#[test]
fn a_game_played_on_from_the_middle_of_a_click_keeps_its_figures() {
    let mut watched = fixed("*..*.");
    use_mouse(&mut watched, 1, &[LeftDown, LeftUp]);
    use_mouse(&mut watched, 3, &[LeftDown, LeftUp]);
    let mut playback = Playback::new(watched).unwrap();
    playback.seek_turn(1);
    let mut game = Game::load(&playback.branch().save()).unwrap();
    for cell in [2, 4] {
        use_mouse(&mut game, cell, &[LeftDown, LeftUp]);
    }
    assert_eq!((game.status(), game.clicks().total()), (Status::Won, 3));
    assert_keeps_its_figures(&game);
}

/// Taps and mouse events at random, after a first click. A question mark, a flag chord or an undo would change the
/// clicks, as `docs/files.md` says.
fn any_plain_game() -> impl Strategy<Value = Game> {
    let start = fixed("......*/.*...../......./...*..*");
    let options = Options { rows: Some(4), cols: Some(7), ..Options::default() };
    let input = prop_oneof![
        12 => any_mouse_input(&options),
        2 => any_move(&options).prop_map(Input::Move),
        1 => any::<bool>().prop_map(|on| Input::Set(Setting::ClickChords, on)),
    ];
    prop::collection::vec(input, 0..40).prop_map(move |inputs| {
        let mut game = start.clone();
        game.play(Move::reveal(0)).unwrap();
        for input in inputs {
            game.advance_to(game.now_ms() + 10);
            // Nobody taps while a mouse button is down.
            if matches!(input, Input::Move(_)) {
                game.input(Input::Mouse(Cancel, Point::default())).unwrap();
            }
            game.input(input).unwrap();
        }
        Game::load(&game.save()).unwrap()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, ..seeded() })]

    #[test]
    fn any_mix_of_taps_clicks_and_cancelled_presses_keeps_its_figures(game in any_plain_game()) {
        for target in REPLAYS {
            let inputs: Vec<_> = game.events().iter().filter_map(|event| event.input()).collect();
            prop_assert_eq!(figures(&reopened(&game, target).game().unwrap()), figures(&game), "{:?}", inputs);
        }
    }
}

#[test]
fn a_game_played_on_from_a_position_is_no_replay_for_other_programs() {
    for position in ["5x1x2\n?1H?H\n", "5x1x2\nFHH?H\n"] {
        let mut game = game_at(position);
        game.play(Move::reveal(2)).unwrap();
        for target in REPLAYS {
            assert_eq!(export(&game, target), Err(Error::BeganAtPosition));
        }
        for target in [Target::Save, Target::Mbf, Target::Mine] {
            assert_eq!(reopened(&game, target).layout(), game.layout());
        }
    }
}

#[test]
fn a_position_that_is_all_covered_is_a_start_like_any_other() {
    let mut game = game_at("5x1x2\n?HH?H\n");
    use_mouse(&mut game, 1, &[LeftDown, LeftUp]);
    for target in REPLAYS {
        assert_eq!(reopened(&game, target).game().unwrap().clicks(), game.clicks());
    }
}

#[test]
fn a_file_tells_of_help_or_a_pause_if_it_can_and_never_of_a_known_board_instead() {
    let conditions = |options: Options, aid: Aid| {
        let mut game = Game::new(&options).unwrap();
        game.play(Move::reveal(40)).unwrap();
        game.input(Input::Aid(aid)).unwrap();
        [Target::Save, Target::Rawvf, Target::Evf].map(|target| reopened(&game, target).conditions())
    };
    // So dense that the first click cannot win.
    let random = || Options { mines: Some(30), ..Options::default() };
    let (pause, help) = (Conditions::Pause, Conditions::Help);
    assert_eq!(conditions(random(), Aid::Pause), [pause, pause, Conditions::Classic]);
    assert_eq!(conditions(Options { no_guess: true, ..random() }, Aid::Pause), [pause, pause, Conditions::NoGuess]);
    assert_eq!(conditions(random(), Aid::Hint), [help; 3]);
    assert_eq!(conditions(Options { seed: Some("1".into()), ..random() }, Aid::Pause), [Conditions::KnownBoard; 3]);
}

#[test]
fn only_upk_is_a_known_board_through_every_conversion() {
    let plain = include_str!("../fixtures/rawvf/plain.rawvf");
    for (mode, wanted) in [("UPK", Conditions::KnownBoard), ("lucky", Conditions::Other), ("Zen", Conditions::Other)] {
        let mut file = File::read(plain.replace("Classic", mode).as_bytes(), "").unwrap();
        for target in [Target::Rawvf, Target::Evf, Target::Rawvf] {
            assert_eq!(file.conditions(), wanted, "{mode}");
            file = File::read(&file.write(target).unwrap(), "").unwrap();
        }
        assert_eq!(file.conditions(), wanted, "{mode}");
    }
}

#[test]
fn evf_says_no_flags_unless_a_right_click_flagged_a_mine() {
    const NO_FLAGS: u8 = 0x10;
    let says_no_flags = |right_clicks: &[i16]| {
        let mut game = fixed("*..*.");
        use_mouse(&mut game, 1, &[LeftDown, LeftUp]);
        for &cell in right_clicks {
            use_mouse(&mut game, cell, &[RightDown, RightUp]);
        }
        use_mouse(&mut game, 2, &[LeftDown, Cancel, LeftDown, LeftUp]);
        use_mouse(&mut game, 4, &[LeftDown, LeftUp]);
        assert_eq!(game.status(), Status::Won);
        export(&game, Target::Evf).unwrap()[1] & NO_FLAGS != 0
    };
    let (on_a_number, off_the_board, on_a_safe_cell, on_a_mine) = (1, 9, 2, 0);
    assert!(says_no_flags(&[]));
    assert!(says_no_flags(&[on_a_number, off_the_board]));
    assert!(says_no_flags(&[on_a_safe_cell, on_a_safe_cell]));
    assert!(!says_no_flags(&[on_a_mine]));
    assert!(!says_no_flags(&[on_a_mine, on_a_mine]));
}
