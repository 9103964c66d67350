//! What a player sees at a glance, with no cell in mind.

use super::argument::obvious_mines;
use super::comparison::Inference;
use super::naming::pattern_of;
use super::prover::Prover;
use super::reasoner::neighbourly;
use crate::budget::Budget;
use crate::error::Result;
use crate::rules::Cell;
use crate::solver::position::{Known, Position};

/// Every covered cell that steps of one and two clues prove safe.
///
/// # Errors
/// `Contradiction` if it meets one; `TooHard` past the work limit.
pub fn safe_by_two_clues(position: &Position) -> Result<Vec<Cell>> {
    let mut prover = Prover::new(position, &|_| false, false);
    prover.by_local_steps(&mut Budget::full())?;
    Ok(position.grid.cells().filter(|&cell| prover.known.cells[cell] == Known::Safe).collect())
}

/// The position with the mines filled in that a number has no other cells for.
///
/// # Errors
/// As for [`safe_by_two_clues`].
pub fn with_obvious_mines(position: &Position, budget: &mut Budget) -> Result<Position> {
    let mut known = position.clone();
    obvious_mines(&mut known, budget)?;
    Ok(known)
}

/// Every pattern in which one number and its neighbours decide a cell at once.
///
/// # Errors
/// As for [`safe_by_two_clues`].
pub fn patterns_in(known: &Position, budget: &mut Budget) -> Result<Vec<Inference>> {
    let clues = known.clues(&known.grid.cells().collect::<Vec<_>>(), budget)?;
    let inferences = neighbourly(known, &clues, budget)?.into_iter().filter_map(|found| found.infer(known));
    Ok(inferences.map(|inference| Inference { pattern: pattern_of(&inference, known), ..inference }).collect())
}
