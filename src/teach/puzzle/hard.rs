//! Puzzles beyond the named patterns. A dense board is changed, a cell at a time, until its simplest proof is hard enough.

use std::ops::RangeInclusive;

use super::Puzzle;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::rng::Rng;
use crate::solver::{Pattern, prove_safe, with_obvious_mines};
use crate::teach::DenseBoard;

/// The most steps spent before the nearest will do.
const SEARCH_LIMIT: usize = 1_000_000_000;
/// A board that takes more is passed over.
const BOARD_LIMIT: usize = 10_000_000;
/// After so many changes that come no nearer, it starts from a new board.
const PATIENCE: usize = 250;
/// Setting up a board is work too.
const STEPS_PER_BOARD: usize = 20_000;

pub fn search(wanted: &RangeInclusive<usize>, rng: &mut Rng, budget: &mut Budget) -> Result<Puzzle> {
    let nearest = budget.within(SEARCH_LIMIT, |budget| climb(wanted, rng, budget));
    // A search that the caller's own limit has cut short is not the seed's.
    nearest.filter(|_| !budget.is_spent()).ok_or(Error::TooHard)
}

fn climb(wanted: &RangeInclusive<usize>, rng: &mut Rng, budget: &mut Budget) -> Option<Puzzle> {
    let side = match wanted.start() {
        ..1800 => 6,
        1800..2800 => 7,
        _ => 8,
    };
    let miss = |puzzle: &Puzzle| puzzle.difficulty.abs_diff(puzzle.difficulty.clamp(*wanted.start(), *wanted.end()));
    let mut nearest: Option<Puzzle> = None;
    let mut board = DenseBoard::random(side, rng);
    let mut present_miss = usize::MAX;
    let mut changes_in_vain = 0;
    while present_miss > 0 && budget.spend(STEPS_PER_BOARD).is_ok() {
        if changes_in_vain == PATIENCE {
            board = DenseBoard::random(side, rng);
            present_miss = usize::MAX;
            changes_in_vain = 0;
        }
        let varied = board.varied(rng);
        let found = budget.within(BOARD_LIMIT, |budget| puzzle_on(&varied, budget)).ok().flatten();
        let varied_miss = found.as_ref().map_or(usize::MAX, miss);
        changes_in_vain = if varied_miss < present_miss { 0 } else { changes_in_vain + 1 };
        if varied_miss <= present_miss {
            board = varied;
            present_miss = varied_miss;
        }
        nearest = nearest.into_iter().chain(found).min_by_key(miss);
    }
    nearest
}

fn puzzle_on(board: &DenseBoard, budget: &mut Budget) -> Result<Option<Puzzle>> {
    let known = with_obvious_mines(&board.position(&board.open_cells()), budget)?;
    match prove_safe(&known, &|_| true, budget)?.and_then(|hint| hint.proof) {
        // A long run of easy steps is tedious rather than hard.
        Some(proof) if proof.pattern() >= Pattern::OneThreeOne => Puzzle::of_position(&known, &proof, budget),
        _ => Ok(None),
    }
}
