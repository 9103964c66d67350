//! Slips of the hand that the game does not take.

use minesweeper::sharing::daily_game;
use minesweeper::{Game, Input, MouseAction, Move, Options, Point, Status};

const START: usize = 8 * 16 + 8;

#[test]
fn only_the_marked_start_opens_first() {
    let mut game = daily_game("2027-01-03").unwrap();
    for cell in (0..256).filter(|&cell| cell != START) {
        assert!(game.guard_start(Input::Move(Move::reveal(cell))));
        assert!(!game.guard_start(Input::Move(Move::flag(cell))));
    }
    assert!(!game.guard_start(Input::Move(Move::reveal(START))));
    game.play(Move::reveal(START)).unwrap();
    assert!((0..256).all(|cell| !game.guard_start(Input::Move(Move::reveal(cell)))));
}

#[test]
fn a_click_beside_the_start_leaves_no_button_held_and_no_click_counted() {
    let mut game = daily_game("2027-01-03").unwrap();
    let corner = Point { x: 1, y: 1 };
    game.enter(Input::Mouse(MouseAction::LeftDown, corner));
    assert_eq!(game.pressed(), [0]);
    assert!(game.guard_start(Input::Mouse(MouseAction::LeftUp, corner)));
    assert_eq!((game.status(), game.pressed().len(), game.clicks().total()), (Status::Ready, 0, 0));
}

#[test]
fn a_retracted_flag_leaves_the_game_as_it_was() {
    let mut game = Game::new(&Options { seed: Some("1".into()), question_marks: true, ..Options::default() }).unwrap();
    game.play(Move::reveal(40)).unwrap();
    let covered = (0..81).find(|&cell| game.view().tile(cell).can_open()).unwrap();
    let before = game.save();
    game.play(Move::flag(covered)).unwrap();
    assert!(!game.retract_flag(40).unwrap());
    assert!(game.retract_flag(covered).unwrap());
    assert_eq!(game.save(), before);
    assert!(!game.was_flagged() && !game.is_assisted());
    assert!(!game.retract_flag(covered).unwrap());
}
