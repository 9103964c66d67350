//! Saves, replays, links and exports of games whose mines moved.

use minesweeper::coach::{Judge, Playback, Verdict};
use minesweeper::formats::{Conditions, File, Target};
use minesweeper::sharing::{read_link, retry, write_link};
use minesweeper::{Budget, Game, GuessOutcome, Guesses, Input, Move, Options, Status};

use crate::support::{played, rows_of};

const EVF_MODE_AT: usize = 9;

fn forgiven() -> Game {
    played("*..", Guesses::Fair, 0, &[Move::reveal(1), Move::reveal(0)])
}

fn punished() -> Game {
    played("*...", Guesses::Strict, 0, &[Move::reveal(1), Move::reveal(2)])
}

#[test]
fn a_save_keeps_the_rule_and_every_layout() {
    for (game, before, after) in [(forgiven(), "*..", "..*"), (punished(), "*...", "..*.")] {
        let mut loaded = Game::load(&game.save()).unwrap();
        assert_eq!((loaded.setup(), loaded.view(), loaded.forgiven()), (game.setup(), game.view(), game.forgiven()));
        assert_eq!([rows_of(loaded.starting_layout()), rows_of(loaded.layout())], [before, after]);
        loaded.input(Input::Undo).unwrap();
        assert_eq!(rows_of(Game::load(&loaded.save()).unwrap().layout()), before);
    }
}

#[test]
fn a_released_save_opens_with_its_rule_and_its_moved_mines() {
    let mut game = Game::load(include_bytes!("../fixtures/moved-mines.save")).unwrap();
    assert_eq!((game.setup().guesses, game.status(), game.forgiven()), (Guesses::Strict, Status::Lost, 1));
    assert_eq!([rows_of(game.starting_layout()), rows_of(game.layout())], ["..*...", "...*.."]);
    game.input(Input::Undo).unwrap();
    assert_eq!(rows_of(game.layout()), ".*....");
}

#[test]
fn a_game_too_long_to_keep_whole_keeps_its_start_and_its_count() {
    const ROWS: &str = "*..*....";
    let mut game = played(ROWS, Guesses::Fair, 0, &[Move::reveal(0)]);
    let (latest, cell) = (rows_of(game.layout()), (0..8).find(|&cell| game.layout().unwrap().is_mine(cell)).unwrap());
    for _ in 0..1_000_000 {
        game.play(Move::flag(cell)).unwrap();
    }
    let loaded = Game::load(&game.save()).unwrap();
    assert!(loaded.events().len() < 100_000);
    assert_eq!(
        (rows_of(loaded.starting_layout()), rows_of(loaded.layout()), loaded.forgiven()),
        (ROWS.into(), latest, 1)
    );
}

#[test]
fn a_link_and_a_retry_have_the_starting_board_and_the_rule() {
    for game in [forgiven(), punished()] {
        for fresh in [read_link(&write_link(&game).unwrap()).unwrap(), retry(&game).unwrap()] {
            assert_eq!((fresh.layout(), fresh.setup().guesses), (game.starting_layout(), game.setup().guesses));
            assert_eq!((fresh.status(), fresh.safe_start()), (Status::Ready, Some(1)));
        }
    }
}

#[test]
fn under_strict_a_marked_start_is_the_safe_move() {
    let mut game = retry(&punished()).unwrap();
    game.play(Move::reveal(3)).unwrap();
    assert_eq!(game.review(&mut Budget::full()).unwrap().safe, [1]);
    game.input(Input::Undo).unwrap();
    assert_eq!(rows_of(game.layout()), "*...");
}

#[test]
fn an_export_has_the_latest_layout_the_same_ending_and_the_rule() {
    let mut undone = punished();
    undone.input(Input::Undo).unwrap();
    for (game, mode) in [(forgiven(), 8), (punished(), 7), (undone, 7)] {
        let save = File::read(&game.save(), "").unwrap();
        assert_eq!(save.write(Target::Evf).unwrap()[EVF_MODE_AT], mode);
        for target in [Target::Evf, Target::Rawvf, Target::Save] {
            let file = File::read(&save.write(target).unwrap(), "").unwrap();
            assert_eq!((file.layout(), file.guesses()), (game.layout(), game.setup().guesses));
            assert_eq!(file.game().unwrap().view(), game.view());
            let again = File::read(&file.write(Target::Save).unwrap(), "").unwrap();
            assert_eq!(retry(&again.game().unwrap()).unwrap().setup().guesses, game.setup().guesses);
            assert_ne!(file.conditions(), Conditions::Classic);
        }
        assert_eq!(File::read(&save.write(Target::Mbf).unwrap(), "").unwrap().layout(), game.layout());
    }
}

#[test]
fn a_strict_game_on_a_no_guess_board_has_a_mode_of_its_own() {
    let mut game = Game::new(&Options { no_guess: true, guesses: Guesses::Strict, ..Options::default() }).unwrap();
    game.play(Move::reveal(40)).unwrap();
    assert_eq!(File::read(&game.save(), "").unwrap().write(Target::Evf).unwrap()[EVF_MODE_AT], 6);
}

#[test]
fn playing_on_from_before_a_punished_guess_has_the_mines_as_they_were() {
    let mut playback = Playback::new(punished()).unwrap();
    assert_eq!(
        playback.turns().iter().map(|turn| turn.guess_outcome).collect::<Vec<_>>(),
        [None, Some(GuessOutcome::Punished)]
    );
    playback.seek_turn(1);
    let branch = Game::load(&playback.branch().save()).unwrap();
    assert_eq!((rows_of(branch.layout()), branch.setup().guesses), ("*...".into(), Guesses::Strict));
    playback.seek_turn(2);
    assert_eq!(playback.here().view(), punished().view());
}

#[test]
fn a_start_that_only_moved_mines_made_safe_is_forgiven_again() {
    let mut playback = Playback::new(played("*..*....", Guesses::Strict, 0, &[Move::reveal(0)])).unwrap();
    playback.seek_turn(1);
    let mut branch = playback.branch();
    branch.input(Input::Undo).unwrap();
    branch.play(Move::reveal(0)).unwrap();
    assert_eq!((branch.setup().start, branch.view().tile(0).is_open(), branch.forgiven()), (Some(0), true, 1));
}

#[test]
fn the_judge_and_the_review_of_a_loss_call_a_guess_in_a_sealed_region_forced() {
    // The pair on the left has one mine and no neighbour that could tell where. The last column is safe.
    let game = played("*..*./...*.", Guesses::Luck, 0, &[1, 6, 2, 7, 0].map(Move::reveal));
    let review = game.review(&mut Budget::full()).unwrap();
    assert_eq!((review.forced, review.verdict, review.risk), (true, Verdict::NeedlessGuess, Some(0.5)));
    let last = Judge::new(Playback::new(game).unwrap(), 0..99).last().unwrap();
    assert_eq!((last.verdict, last.is_sealed, last.risk), (Verdict::ForcedGuess, true, Some(0.5)));
}

#[test]
fn a_marked_start_that_was_passed_over_is_judged_by_the_numbers() {
    let mut game = retry(&played("..*..*..", Guesses::Fair, 0, &[Move::reveal(1)])).unwrap();
    for cell in [4, 1] {
        game.play(Move::reveal(cell)).unwrap();
    }
    let judged: Vec<_> = Judge::new(Playback::new(game).unwrap(), 0..99).map(|judged| judged.verdict).collect();
    assert_eq!(judged, [Verdict::NeedlessGuess, Verdict::ForcedGuess]);
}
