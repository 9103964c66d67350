//! The grader, beside the slow one.

use std::collections::BTreeMap;

use minesweeper::{Budget, Cell, Error, FirstClick, Game, Layout, Logic, Move, Options, generate};

use crate::slow_grader::{Stalls, slow_grade};
use crate::support::{RULES, dealt, options};

pub fn stalls(layout: &Layout, first: Cell) -> Option<Stalls> {
    let grade = generate::grade(layout, first, &mut Budget::full()).unwrap()?;
    Some((grade.logic, grade.pair_stalls, grade.deep_stalls))
}

#[test]
fn it_counts_the_stalls_that_the_slow_grader_counts() {
    let mut seen = BTreeMap::new();
    for seed in 0..5000 {
        let (rows, cols) = (1 + seed % 11, 1 + seed / 11 % 13);
        let (size, first) = ((rows, cols, rows * cols * (seed % 7 + 1) / 23), seed * 37 % (rows * cols));
        let mut game = Game::new(&Options { no_guess: false, ..options(size, RULES[seed % 5 / 2], seed) }).unwrap();
        game.play(Move::reveal(first)).unwrap();
        let layout = game.layout().unwrap();
        let grade = stalls(layout, first);
        assert_eq!(grade, slow_grade(layout, first), "{:#?} from {first}", layout.to_rows());
        *seen.entry(grade.map(|(logic, ..)| logic)).or_insert(0) += 1;
    }
    for kind in [None, Some(Logic::Easy), Some(Logic::Medium), Some(Logic::Hard)] {
        assert!(seen[&kind] > 100, "{seen:?}");
    }
}

#[test]
fn it_agrees_on_large_wide_and_dense_boards_that_need_no_guess() {
    for size in [
        (16, 30, 99),
        (16, 30, 170),
        (6, 6, 14),
        (5, 5, 9),
        (3, 40, 22),
        (6, 61, 75),
        (6, 62, 75),
        (5, 130, 130),
        (4, 255, 200),
    ] {
        for seed in 0..3000 / (size.0 * size.1) {
            let first = seed * 37 % (size.0 * size.1);
            let game = dealt(size, FirstClick::Opening, first, seed).unwrap();
            let layout = game.layout().unwrap();
            assert_eq!(stalls(layout, first), Some(slow_grade(layout, first).unwrap()), "{:#?}", layout.to_rows());
        }
    }
}

#[test]
fn known_boards_have_known_grades() {
    let grade = |rows: &[&str], first| stalls(&Layout::parse(rows).unwrap(), first);
    assert_eq!(grade(&["."], 0), Some((Logic::Easy, 0, 0)));
    assert_eq!(grade(&["*."], 0), None);
    assert_eq!(grade(&["..", "..", "*."], 0), None);
    // Only the counter tells of the last cell.
    assert_eq!(grade(&["..*."], 0), Some((Logic::Easy, 0, 0)));
    // 1-2-1 against a wall.
    assert_eq!(grade(&["...", "...", "*.*"], 0), Some((Logic::Medium, 1, 0)));
    // The number takes the only mine, so the far cell is safe.
    assert_eq!(grade(&["*..."], 1), Some((Logic::Hard, 0, 1)));
}

#[test]
fn a_spent_budget_gives_an_error_and_never_a_grade() {
    let game = dealt((16, 30, 99), FirstClick::Opening, 0, 1).unwrap();
    let (layout, mut budget) = (game.layout().unwrap(), Budget::frame());
    let mut answers = std::iter::repeat_with(|| generate::grade(layout, 0, &mut budget));
    let first = answers.next().unwrap();
    assert!(matches!(first, Ok(Some(_))));
    assert_eq!(answers.find(|answer| *answer != first), Some(Err(Error::TooHard)));
}
