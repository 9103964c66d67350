//! From button events to moves and click counts.

use minesweeper::MouseAction::{self, *};
use minesweeper::{Clicks, Game, Input, Move, MoveKind, Point, Setting};
use proptest::prelude::*;

use crate::support::{any_game, fixed, play, seeded, shown};

const NUMBER: Point = Point { x: 24, y: 8 };
const COVERED: Point = Point { x: 47, y: 15 };
const MINE: Point = Point { x: 56, y: 8 };
const OFF_BOARD: Point = Point { x: -1, y: 8 };

const UNCHANGED: &str = "F1###";
const OPENED: &str = "F11##";
const FLAGGED: &str = "F1F##";

/// A running game whose number is ready to chord. It took one left and one right click.
fn prepared() -> Game {
    let mut game = fixed("*..*.");
    play(&mut game, MoveKind::Flag, 0, 0);
    play(&mut game, MoveKind::Reveal, 0, 1);
    game
}

fn feed(game: &mut Game, point: Point, actions: &[MouseAction]) {
    for &action in actions {
        game.input(Input::Mouse(action, point)).unwrap();
    }
}

#[track_caller]
fn check(point: Point, actions: &[MouseAction], cells: &str, [left, right, double]: [usize; 3]) {
    let mut game = prepared();
    feed(&mut game, point, actions);
    assert_eq!((shown(&game).as_str(), game.clicks()), (cells, Clicks { left: left + 1, right: right + 1, double }));
}

#[test]
fn left_opens_on_release_and_counts_even_when_wasted() {
    check(COVERED, &[LeftDown], UNCHANGED, [0, 0, 0]);
    check(COVERED, &[LeftDown, LeftUp], OPENED, [1, 0, 0]);
    for point in [NUMBER, OFF_BOARD, Point::default(), Point { x: 80, y: 0 }, Point { x: 40, y: 16 }] {
        check(point, &[LeftDown, LeftUp], UNCHANGED, [1, 0, 0]);
    }
}

#[test]
fn left_opens_the_cell_under_the_release() {
    for (release, cells) in [(COVERED, OPENED), (OFF_BOARD, UNCHANGED)] {
        let mut game = prepared();
        feed(&mut game, MINE, &[LeftDown]);
        feed(&mut game, release, &[LeftUp]);
        assert_eq!(shown(&game), cells);
    }
}

#[test]
fn right_marks_on_the_press() {
    check(COVERED, &[RightDown], FLAGGED, [0, 1, 0]);
    check(COVERED, &[RightDown, RightUp], FLAGGED, [0, 1, 0]);
    check(COVERED, &[RightDown, RightUp, RightDown], UNCHANGED, [0, 2, 0]);
    check(NUMBER, &[RightDown, RightUp], UNCHANGED, [0, 1, 0]);
    check(OFF_BOARD, &[RightDown, RightUp], UNCHANGED, [0, 1, 0]);
}

#[test]
fn both_buttons_chord_once_in_any_order() {
    for presses in [[LeftDown, RightDown], [RightDown, LeftDown]] {
        for releases in [[LeftUp, RightUp], [RightUp, LeftUp]] {
            check(NUMBER, &[presses[0], presses[1], releases[0]], OPENED, [0, 0, 1]);
            check(NUMBER, &[presses, releases].concat(), OPENED, [0, 0, 1]);
            check(OFF_BOARD, &[presses, releases].concat(), UNCHANGED, [0, 0, 0]);
        }
    }
}

#[test]
fn right_with_left_held_neither_marks_nor_opens() {
    check(COVERED, &[LeftDown, RightDown, RightUp, LeftUp], UNCHANGED, [0, 0, 1]);
}

#[test]
fn a_right_click_is_refunded_once_and_only_within_its_own_press() {
    check(NUMBER, &[RightDown, LeftDown, LeftUp, LeftDown, LeftUp], OPENED, [0, 0, 2]);
    check(NUMBER, &[RightDown, RightUp, LeftDown, RightDown, LeftUp], OPENED, [0, 1, 1]);
}

#[test]
fn one_and_a_half_clicks_flag_and_chord() {
    let mut game = fixed("*..*.");
    play(&mut game, MoveKind::Reveal, 0, 1);
    feed(&mut game, Point::default(), &[RightDown]);
    feed(&mut game, NUMBER, &[LeftDown, LeftUp, RightUp]);
    assert_eq!((shown(&game).as_str(), game.clicks()), (OPENED, Clicks { left: 1, right: 1, double: 1 }));
}

#[test]
fn middle_and_shift_chord_on_release() {
    for [press, release] in [[MiddleDown, MiddleUp], [ShiftLeftDown, LeftUp]] {
        check(NUMBER, &[press], UNCHANGED, [0, 0, 0]);
        check(NUMBER, &[press, release], OPENED, [0, 0, 1]);
        check(COVERED, &[press, release], UNCHANGED, [0, 0, 1]);
        check(COVERED, &[press, release, LeftDown, LeftUp], OPENED, [1, 0, 1]);
    }
}

#[test]
fn a_plain_click_on_a_number_chords_when_the_setting_is_on() {
    let mut game = prepared();
    game.input(Input::Set(Setting::ClickChords, true)).unwrap();
    feed(&mut game, NUMBER, &[LeftDown, LeftUp]);
    assert_eq!((shown(&game).as_str(), game.clicks().double), (OPENED, 1));
}

#[test]
fn repeated_presses_and_stray_releases_are_ignored() {
    check(COVERED, &[LeftUp, RightUp, MiddleUp], UNCHANGED, [0, 0, 0]);
    check(COVERED, &[RightDown, RightDown], FLAGGED, [0, 1, 0]);
    check(COVERED, &[LeftDown, RightDown, RightUp, LeftDown, LeftUp], UNCHANGED, [0, 0, 1]);
}

#[test]
fn losing_focus_lets_go_of_every_button() {
    check(NUMBER, &[LeftDown, RightDown, MiddleDown, Cancel, LeftUp, RightUp, MiddleUp], UNCHANGED, [0, 0, 0]);
}

#[test]
fn held_cells_look_pressed() {
    let mut game = fixed("*../.../...");
    let centre = Point { x: 24, y: 24 };
    feed(&mut game, Point::default(), &[LeftDown]);
    assert_eq!(game.pressed(), [0]);
    feed(&mut game, centre, &[Motion]);
    assert_eq!(game.pressed(), [4]);
    feed(&mut game, centre, &[RightDown]);
    assert_eq!(game.pressed().len(), 9);
    feed(&mut game, centre, &[RightUp]);
    assert!(game.pressed().is_empty());
}

#[test]
fn a_button_held_at_the_end_does_not_stick_through_an_undo() {
    let mut game = prepared();
    feed(&mut game, NUMBER, &[RightDown]);
    play(&mut game, MoveKind::Reveal, 0, 3);
    feed(&mut game, NUMBER, &[RightUp]);
    game.input(Input::Undo).unwrap();
    feed(&mut game, COVERED, &[LeftDown, LeftUp]);
    assert_eq!(shown(&game), OPENED);
}

#[test]
fn a_button_held_in_a_save_does_not_stick_after_loading() {
    // A page that saves after each move does so while the flag's button is still down.
    let mut game = prepared();
    feed(&mut game, MINE, &[RightDown]);
    let mut loaded = Game::load(&game.save()).unwrap();
    feed(&mut loaded, COVERED, &[LeftDown, LeftUp]);
    assert_eq!(shown(&loaded), "F11F#");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_order_of_buttons_leaves_the_mouse_stuck(
        mut game in any_game(),
        releases in Just([LeftUp, RightUp, MiddleUp]).prop_shuffle(),
    ) {
        feed(&mut game, OFF_BOARD, &releases);
        if game.status().is_over() {
            game.input(Input::Undo)?;
        }
        let grid = game.view().grid();
        for cell in grid.cells().filter(|&cell| game.view().tile(cell).can_open()) {
            let (row, col) = grid.row_col(cell);
            let point = Point { x: col as i16 * 16, y: row as i16 * 16 };
            let clicks = [([LeftDown, LeftUp], Move::reveal(cell)), ([Motion, RightDown], Move::flag(cell))];
            for (actions, expected) in clicks {
                let mut tried = game.clone();
                feed(&mut tried, point, &actions[..1]);
                let outcome = tried.input(Input::Mouse(actions[1], point))?;
                prop_assert_eq!(outcome.map(|outcome| outcome.played), Some(expected));
            }
        }
    }
}
