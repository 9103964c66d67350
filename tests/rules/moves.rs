//! Reveals, marks and chords.

use minesweeper::MoveKind::{Chord, Flag, Reveal};
use minesweeper::{FirstClick, Game, Input, Setting, Status};

use crate::support::{fixed, play, shown, sized};

#[test]
fn a_number_counts_all_eight_neighbours() {
    let mut game = fixed("***./*.*./***.");
    play(&mut game, Reveal, 1, 1);
    assert_eq!(shown(&game), "####/#8##/####");
}

#[test]
fn rows_and_columns_stay_apart_on_a_board_that_is_not_square() {
    let mut wide = fixed("...*./.....");
    play(&mut wide, Reveal, 1, 0);
    assert_eq!(shown(&wide), "001##/001##");
    assert!(wide.view().grid().cell(4, 1).is_err());

    let mut tall = fixed("../../../*./..");
    play(&mut tall, Reveal, 0, 1);
    assert_eq!(shown(&tall), "00/00/11/##/##");
    assert!(tall.view().grid().cell(1, 4).is_err());
}

#[test]
fn numbers_do_not_wrap_around_an_edge() {
    let mut game = fixed("...*/....");
    play(&mut game, Reveal, 1, 0);
    assert_eq!(shown(&game), "001#/001#");
}

#[test]
fn the_largest_board_floods_on_a_small_stack() {
    let flood = || {
        let mut game = Game::new(&sized(255, 255, 0, FirstClick::Opening, 1)).unwrap();
        play(&mut game, Reveal, 254, 254);
        (game.status(), game.view().opened())
    };
    let thread = std::thread::Builder::new().stack_size(128 * 1024).spawn(flood).unwrap();
    assert_eq!(thread.join().unwrap(), (Status::Won, 255 * 255));
}

#[test]
fn a_flag_protects_its_cell_from_a_reveal_and_a_flood() {
    let mut game = fixed("..../...*");
    play(&mut game, Flag, 0, 1);
    assert!(!play(&mut game, Reveal, 0, 1));
    assert_eq!(game.status(), Status::Ready);
    play(&mut game, Reveal, 0, 0);
    assert_eq!(shown(&game), "0F1#/001#");
    assert!(!play(&mut game, Flag, 0, 0));
}

#[test]
fn marks_cycle_through_a_question_only_when_asked() {
    for (on, expected) in [(false, ["F#", "##", "F#"]), (true, ["F#", "?#", "##"])] {
        let mut game = fixed(".*");
        game.input(Input::Set(Setting::QuestionMarks, on)).unwrap();
        for cells in expected {
            play(&mut game, Flag, 0, 0);
            assert_eq!(shown(&game), cells);
        }
    }
}

#[test]
fn a_question_mark_protects_nothing() {
    let mut game = fixed("...*.");
    game.input(Input::Set(Setting::QuestionMarks, true)).unwrap();
    for col in [0, 0, 1, 1] {
        play(&mut game, Flag, 0, col);
    }
    play(&mut game, Reveal, 0, 0);
    assert_eq!(shown(&game), "001##");
}

#[test]
fn a_chord_needs_exactly_as_many_flags_as_its_number() {
    let mut game = fixed("*..*/..../...*");
    assert!(!play(&mut game, Chord, 1, 1));
    play(&mut game, Reveal, 1, 1);
    assert!(!play(&mut game, Chord, 1, 1));
    play(&mut game, Flag, 0, 0);
    play(&mut game, Flag, 0, 1);
    assert!(!play(&mut game, Chord, 1, 1));
    play(&mut game, Flag, 0, 1);
    assert!(play(&mut game, Chord, 1, 1));
    assert_eq!(shown(&game), "F11#/112#/001#");
}

#[test]
fn a_chord_that_meets_a_mine_still_opens_the_rest() {
    let mut game = fixed("*../.../...");
    play(&mut game, Reveal, 1, 1);
    play(&mut game, Flag, 0, 1);
    play(&mut game, Chord, 1, 1);
    assert_eq!((game.status(), shown(&game).as_str()), (Status::Lost, "X!0/110/000"));
}
