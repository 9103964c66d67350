//! Boards of a chosen grade: drawn until one has it, or else searched for. See `docs/generator.md`.

mod dealer;
mod judge;
mod offer;
mod walk;

use super::Deal;
use crate::budget::Budget;
use crate::error::{Error, Nearest, Result};
use crate::rules::{Cell, Logic, Setup};

/// The steps that a request may take, and then its offer. Together they stay within a full budget.
const EFFORT: usize = 600_000_000;
const OFFER_EFFORT: usize = 480_000_000;

pub fn deal(setup: &Setup, logic: Logic, first: Cell, budget: &mut Budget) -> Result<Deal> {
    dealer::find(setup, logic, first, EFFORT, budget).ok_or_else(|| {
        let nearest = Nearest(budget.within(OFFER_EFFORT, |budget| offer::nearest(setup, logic, first, budget)));
        let (rows, cols) = (setup.grid.rows(), setup.grid.cols());
        Error::NoGradedBoard { rows, cols, mines: setup.mines, logic: name(logic), nearest }
    })
}

/// Errors lie below the rules, so they hold a grade by its name.
fn name(logic: Logic) -> &'static str {
    ["easy", "medium", "hard", "evil"][logic as usize]
}
