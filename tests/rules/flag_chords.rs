//! The aid that flags a number's neighbours, and whether a game was played with flags.

use minesweeper::MouseAction::{LeftDown, LeftUp, MiddleDown, MiddleUp, RightDown, RightUp};
use minesweeper::MoveKind::{Flag, Reveal};
use minesweeper::{Aid, Clicks, Game, Input, Move, MoveKind, Point, Response, Setting, Status, Tile};
use proptest::prelude::*;

use crate::support::{any_game, fixed, play, seeded, shown};

/// Two mines above a 2, and a cell that keeps the game going.
fn with_the_aid() -> Game {
    let mut game = fixed("**/../../**/..");
    game.enter(Input::Set(Setting::FlagChords, true));
    for (row, col) in [(1, 0), (1, 1), (2, 0), (2, 1)] {
        play(&mut game, Reveal, row, col);
    }
    game
}

const BEFORE: &str = "##/22/22/##/##";
const AFTER: &str = "FF/22/22/##/##";
const TAP: Input = Input::Move(Move { kind: MoveKind::Chord, cell: 2 });

#[test]
fn any_click_on_the_number_flags_and_counts_once() {
    let clicks = [[LeftDown, LeftUp], [RightDown, RightUp], [MiddleDown, MiddleUp]];
    for (actions, click_chords) in clicks.into_iter().flat_map(|actions| [(actions, false), (actions, true)]) {
        let mut game = with_the_aid();
        game.enter(Input::Set(Setting::ClickChords, click_chords));
        for action in actions {
            game.enter(Input::Mouse(action, Point { x: 8, y: 24 }));
        }
        assert_eq!((shown(&game).as_str(), game.clicks().total()), (AFTER, 5), "{actions:?}");
    }
}

#[test]
fn a_right_press_that_flagged_stays_counted_after_a_chord() {
    let mut game = with_the_aid();
    for action in [RightDown, LeftDown, LeftUp, RightUp] {
        game.enter(Input::Mouse(action, Point { x: 8, y: 24 }));
    }
    assert_eq!(game.clicks(), Clicks { left: 4, right: 1, double: 1 });
}

#[test]
fn it_keeps_flags_and_replaces_question_marks() {
    let mut game = with_the_aid();
    game.enter(Input::Set(Setting::QuestionMarks, true));
    for col in [0, 1, 1] {
        play(&mut game, Flag, 0, col);
    }
    game.enter(TAP);
    assert_eq!(shown(&game), AFTER);
    assert_eq!(game.enter(TAP), Response::Logged);
    game.enter(Input::Undo);
    assert_eq!(shown(&game), "F?/22/22/##/##");
}

#[test]
fn it_is_help_once_it_has_flagged_and_is_undone_as_one_move() {
    let mut game = with_the_aid();
    assert!(!game.is_assisted() && !game.was_flagged());
    game.enter(TAP);
    game = Game::load(&game.save()).unwrap();
    assert_eq!(shown(&game), AFTER);
    assert!(game.is_assisted() && game.was_flagged());
    game.enter(Input::Undo);
    assert_eq!(shown(&game), BEFORE);
    assert!(game.used(Aid::FlagChord) && game.was_flagged());
}

#[test]
fn it_does_nothing_while_off_or_for_a_program() {
    let mut game = with_the_aid();
    for kind in MoveKind::ALL {
        assert!(!play(&mut game, kind, 1, 0));
    }
    game.enter(Input::Set(Setting::FlagChords, false));
    game.enter(TAP);
    assert_eq!((shown(&game).as_str(), game.is_assisted()), (BEFORE, false));
}

#[test]
fn a_removed_flag_counts_as_flagging_and_a_win_does_not() {
    for (flag_clicks, flagged) in [(0, false), (2, true)] {
        let mut game = fixed(".*");
        for _ in 0..flag_clicks {
            play(&mut game, Flag, 0, 1);
        }
        play(&mut game, Reveal, 0, 0);
        assert_eq!((game.status(), game.was_flagged()), (Status::Won, flagged));
    }
}

#[test]
fn a_condensed_game_keeps_the_aid_and_whether_it_was_flagged() {
    for is_used in [false, true] {
        let mut game = with_the_aid();
        if is_used {
            game.enter(TAP);
            (0..2).for_each(|col| assert!(play(&mut game, Flag, 0, col)));
        }
        for _ in 0..1_000_000 {
            game.enter(Input::Mouse(MiddleDown, Point { x: -1, y: -1 }));
        }
        game = Game::load(&game.save()).unwrap();
        assert!(game.events().len() < 20_000);
        assert_eq!((game.is_assisted(), game.was_flagged()), (is_used, is_used));
        game.enter(TAP);
        assert_eq!(shown(&game), AFTER);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn it_flags_exactly_where_every_shut_neighbour_is_a_mine(mut game in any_game()) {
        game.enter(Input::Set(Setting::FlagChords, true));
        let (view, grid) = (game.view(), game.view().grid());
        for cell in grid.cells().filter(|&cell| game.status() == Status::Playing && view.tile(cell).is_open()) {
            let shut: Vec<_> = grid.neighbours(cell).filter(|&near| !view.tile(near).is_open()).collect();
            let are_mines = shut.iter().all(|&near| game.layout().unwrap().is_mine(near));
            let mut after = game.clone();
            after.enter(Input::Move(Move::reveal(cell)));
            for other in grid.cells() {
                let expected = if are_mines && shut.contains(&other) { Tile::Flag } else { view.tile(other) };
                prop_assert_eq!(after.view().tile(other), expected);
            }
        }
    }
}
