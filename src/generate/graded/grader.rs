//! Plays a board in rounds, always by the simplest logic that decides a cell, and counts the stalls.

use serde::Serialize;
use tsify::Tsify;

use super::super::field::{Field, Spot};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::rules::{Cell, Layout, Logic};
use crate::solver;

/// How hard a board is from one first click.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
pub struct Grade {
    /// What the stalls amount to.
    pub logic: Logic,
    /// How often no single number decided a cell, and two did.
    pub pair_stalls: usize,
    /// How often no two numbers decided a cell either.
    pub deep_stalls: usize,
}

impl Grade {
    fn of(pair_stalls: usize, deep_stalls: usize) -> Self {
        let logic = match (pair_stalls, deep_stalls) {
            (0, 0) => Logic::Easy,
            (_, 0) => Logic::Medium,
            (_, 1 | 2) => Logic::Hard,
            _ => Logic::Evil,
        };
        Self { logic, pair_stalls, deep_stalls }
    }
}

/// A board's grade, or `None` if it needs a guess or the first click is a mine.
///
/// # Errors
/// `TooHard` past the work limit.
pub fn grade(layout: &Layout, first: Cell, budget: &mut Budget) -> Result<Option<Grade>> {
    if layout.is_mine(first) {
        return Ok(None);
    }
    let mut field = Field::new(layout.grid());
    let mines: Vec<Spot> =
        layout.grid().cells().filter(|&cell| layout.is_mine(cell)).map(|cell| field.spot(cell)).collect();
    field.start(&mines, field.spot(first));
    play_rounds(&mut field, mines.len(), Logic::Evil, budget)
}

const STEPS_PER_SETTLED_CELL: usize = 40;

/// Plays on from the first click's flood. Gives `None` as soon as the board needs a guess or is harder than `limit`.
pub fn play_rounds(field: &mut Field, mines: usize, limit: Logic, budget: &mut Budget) -> Result<Option<Grade>> {
    let (mut pair_stalls, mut deep_stalls, mut proven) = (0, 0, Vec::new());
    field.wake_after_flood();
    let is_cleared = loop {
        if field.follow_single_clues() {
            break true;
        }
        if limit == Logic::Easy {
            break false;
        }
        if field.apply_pairs_at_once(&mut proven) {
            pair_stalls += 1;
            continue;
        }
        deep_stalls += 1;
        if Grade::of(pair_stalls, deep_stalls).logic > limit || !apply_all_that_is_certain(field, mines, budget)? {
            break false;
        }
    };
    budget.spend(field.settled.len() * STEPS_PER_SETTLED_CELL).map_err(|_| Error::TooHard)?;
    Ok(is_cleared.then(|| Grade::of(pair_stalls, deep_stalls)))
}

/// Returns whether a cell was safe.
fn apply_all_that_is_certain(field: &mut Field, mines: usize, budget: &mut Budget) -> Result<bool> {
    let certain = solver::certain(&field.frontier(mines), budget)?;
    for &(cell, _) in &certain {
        field.settle(field.spot(cell));
    }
    Ok(certain.iter().any(|&(_, is_mine)| !is_mine))
}
