//! Deduction, exact odds, proofs and guesses. `docs/solver.md` explains the methods.

mod big_float;
mod clue;
mod conflict;
mod count;
mod diagram;
mod draw;
mod explain;
mod failure;
mod frontier;
mod gamble;
mod guess;
mod hint;
mod nearby;
mod pick;
mod position;
mod proof;
mod sealed;
mod shrink;
#[cfg(feature = "full")]
mod surroundings;
mod survey;
mod tally;
#[cfg(not(target_arch = "wasm32"))]
mod trial;
mod window;

pub use conflict::{Conflict, conflict};
pub(crate) use count::count_all;
pub use explain::{Explanation, explain};
pub(crate) use failure::{Failure, unless_too_hard};
pub(crate) use gamble::{Gamble, are_plainly_safe};
pub use guess::ROUNDING;
pub(crate) use hint::prove_safe;
pub use hint::{Hint, hint};
pub(crate) use nearby::spare_nearby;
pub(crate) use position::Known;
pub use position::Position;
#[cfg(feature = "full")]
pub(crate) use proof::prove;
pub use proof::{Bound, Group, Inference, InferenceKind, Pattern, Proof, Rule, Step, go_together};
pub use proof::{patterns_in, safe_by_two_clues, with_obvious_mines};
#[cfg(feature = "full")]
pub(crate) use surroundings::Surroundings;
pub use survey::{Prospect, Survey, survey};
#[cfg(not(target_arch = "wasm32"))]
pub use trial::trial;
pub use window::{Cut, Side, Window};

use crate::budget::Budget;
use crate::error::Result;
use crate::rules::Cell;

/// Each cell's exact chance of being a mine, row by row. It is exactly 0 or 1 only when certain.
///
/// # Errors
/// `Contradiction` if no layout fits; `TooHard` past the work limit.
pub fn probabilities(position: &Position, budget: &mut Budget) -> Result<Vec<f64>> {
    Ok(count_all(position, budget)?.chance)
}

/// Every undecided cell that is provably a mine (`true`) or provably safe.
///
/// # Errors
/// As for [`probabilities`].
pub fn certain(position: &Position, budget: &mut Budget) -> Result<Vec<(Cell, bool)>> {
    let chance = probabilities(position, budget)?;
    let is_certain = |&cell: &Cell| position.is_unknown(cell) && (chance[cell] == 0.0 || chance[cell] == 1.0);
    Ok(position.grid.cells().filter(is_certain).map(|cell| (cell, chance[cell] == 1.0)).collect())
}

/// Whether some covered cell is provably safe.
///
/// # Errors
/// As for [`probabilities`].
pub fn has_safe_move(position: &Position, budget: &mut Budget) -> Result<bool> {
    Ok(certain(position, budget)?.iter().any(|&(_, is_mine)| !is_mine))
}
