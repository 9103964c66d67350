//! Boards of a chosen grade: drawn until one has it, or else searched for. See `docs/generator.md`.

mod dealer;
mod grader;
mod offer;

pub use grader::{Grade, grade};

use super::Deal;
use crate::budget::Budget;
use crate::error::{Error, Nearest, Result};
use crate::rules::{Cell, Logic, Setup};

/// The steps that a request may take. The rest of a full budget is for the offer.
const EFFORT: usize = 700_000_000;

pub fn deal(setup: &Setup, logic: Logic, first: Cell, budget: &mut Budget) -> Result<Deal> {
    dealer::find(setup, logic, first, EFFORT, budget).ok_or_else(|| {
        let nearest = Nearest(offer::nearest(setup, logic, first, budget));
        let (rows, cols) = (setup.grid.rows(), setup.grid.cols());
        Error::NoGradedBoard { rows, cols, mines: setup.mines, logic: name(logic), nearest }
    })
}

/// Errors lie below the rules, so they hold a grade by its name.
fn name(logic: Logic) -> &'static str {
    ["easy", "medium", "hard", "evil"][logic as usize]
}
