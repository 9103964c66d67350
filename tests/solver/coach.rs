use minesweeper::coach::{Verdict, advise};
use minesweeper::solver::Position;
use minesweeper::{AutoDeal, Budget, Error, Game, Layout, Move, Options};

fn played(layout: &[&str], moves: &[Move]) -> Game {
    let mut game = Game::new(&Options { layout: Some(Layout::parse(layout).unwrap()), ..Options::default() }).unwrap();
    for &next in moves {
        game.play(next).unwrap();
    }
    game
}

fn verdict(layout: &[&str], moves: &[Move]) -> (Verdict, usize, Option<f64>, Vec<usize>) {
    let review = played(layout, moves).review(&mut Budget::full()).unwrap();
    (review.verdict, review.cell, review.probability, review.safe)
}

#[test]
fn each_verdict_is_given() {
    let opens = |cells: [usize; 2]| cells.map(Move::reveal);
    assert_eq!(verdict(&[".*.*."], &opens([0, 1])), (Verdict::Mistake, 1, Some(1.0), vec![]));
    assert_eq!(verdict(&["*..."], &opens([1, 0])), (Verdict::NeedlessGuess, 0, Some(0.5), vec![3]));
    assert_eq!(verdict(&["*.."], &opens([1, 0])), (Verdict::ForcedGuess, 0, Some(0.5), vec![]));
}

#[test]
fn a_chord_is_judged_before_it_opened_anything() {
    let moves = [Move::reveal(0), Move::flag(1), Move::chord(0)];
    let (verdict, cell, probability, _) = verdict(&["..", ".*"], &moves);
    assert_eq!((verdict, cell), (Verdict::ForcedGuess, 3));
    assert!((probability.unwrap() - 1.0 / 3.0).abs() < 1e-12);
}

#[test]
fn only_a_loss_is_reviewed() {
    assert_eq!(played(&["*.."], &[Move::reveal(1)]).review(&mut Budget::full()), Err(Error::NotLost));
}

#[test]
fn a_protected_first_click_is_no_guess() {
    assert_eq!(Game::new(&Options::default()).unwrap().safe_start(), Some(40));
    assert_eq!(played(&["*.."], &[]).safe_start(), None);
}

#[test]
fn a_flag_on_a_provably_safe_cell_comes_first() {
    let position = Position::parse(&["#1###"], 1).unwrap();
    let advised = |flags: &[usize]| advise(&position, flags, &mut Budget::full()).unwrap().unwrap().cell;
    assert_eq!(advised(&[4]), 4);
    // This flag may be wrong too, but the player could not know.
    assert_eq!(advised(&[2]), 3);
}
