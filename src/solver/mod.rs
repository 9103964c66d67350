//! Deduction, exact odds, proofs and guesses. `docs/solver.md` explains the methods.

mod argument;
mod big_float;
mod clue;
mod comparison;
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
mod naming;
mod outline;
mod packing;
mod pattern;
mod pick;
mod position;
mod proof;
mod prover;
mod reasoner;
mod sealed;
mod shrink;
mod tally;
#[cfg(not(target_arch = "wasm32"))]
mod trial;

pub use argument::go_together;
pub use comparison::{Bound, Group, Inference, InferenceKind};
pub use conflict::{Conflict, conflict};
pub(crate) use count::count_all;
pub use explain::{Explanation, explain};
pub(crate) use failure::unless_too_hard;
pub(crate) use gamble::{Gamble, are_plainly_safe};
#[cfg(feature = "full")]
pub(crate) use guess::ROUNDING;
pub(crate) use hint::prove_safe;
pub use hint::{Hint, hint};
pub use pattern::Pattern;
pub(crate) use position::Known;
pub use position::Position;
pub use proof::{Rule, Step};
#[cfg(not(target_arch = "wasm32"))]
pub use trial::trial;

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

/// Every covered cell that steps of one and two clues prove safe.
#[cfg(feature = "full")]
pub(crate) fn safe_by_two_clues(position: &Position) -> Result<Vec<Cell>> {
    let mut prover = prover::Prover::new(position, &|_| false, false);
    prover.by_local_steps(&mut Budget::full())?;
    Ok(position.grid.cells().filter(|&cell| prover.known.cells[cell] == Known::Safe).collect())
}

/// The position with the mines filled in that a number has no other cells for.
#[cfg(feature = "full")]
pub(crate) fn with_obvious_mines(position: &Position, budget: &mut Budget) -> Result<Position> {
    let mut known = position.clone();
    argument::obvious_mines(&mut known, budget)?;
    Ok(known)
}

/// Every pattern in which one number and its neighbours decide a cell at once.
#[cfg(feature = "full")]
pub(crate) fn patterns_in(known: &Position, budget: &mut Budget) -> Result<Vec<Inference>> {
    let clues = known.clues(&known.grid.cells().collect::<Vec<_>>(), budget)?;
    let inferences = reasoner::neighbourly(known, &clues, budget)?.into_iter().filter_map(|found| found.infer(known));
    Ok(inferences.map(|inference| Inference { pattern: naming::pattern_of(&inference, known), ..inference }).collect())
}
