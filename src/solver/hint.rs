//! The next move: a safe cell with its proof, or else the best guess.

use super::count::{Odds, count};
use super::failure::{Failure, Result, unless_too_hard};
use super::guess::best_guess;
use super::position::Position;
use super::proof::Step;
use super::prover::Prover;
use crate::budget::Budget;
use crate::rules::Cell;

/// What the full count may take, leaving enough to look for a small proof if it fails.
const COUNT_LIMIT: usize = 500_000_000;

/// Advice on one cell.
#[derive(Debug, Clone, PartialEq)]
pub struct Hint {
    /// The cell to open.
    pub cell: Cell,
    /// Its chance of being a mine.
    pub probability: f64,
    /// The proof that it is safe. Empty for a guess.
    pub steps: Vec<Step>,
}

/// A provably safe cell if there is one, else a guess, or `None` where no covered cell can be safe.
///
/// # Errors
/// `Contradiction` if it meets one; `TooHard` if it has no proof at the work limit.
pub fn hint(position: &Position, budget: &mut Budget) -> crate::error::Result<Option<Hint>> {
    let odds = match search(position, &|_| true, budget)? {
        Ok(proven) => return Ok(Some(proven)),
        Err(odds) => odds,
    };
    let guess = best_guess(position, &odds, budget)?;
    Ok(guess.map(|cell| Hint { cell, probability: odds.chance[cell], steps: Vec::new() }))
}

/// The simplest proof that one of the wanted cells is safe, if any is.
pub fn prove_safe(position: &Position, wanted: &dyn Fn(Cell) -> bool, budget: &mut Budget) -> Result<Option<Hint>> {
    Ok(search(position, wanted, budget)?.ok())
}

/// A proof, or else the odds that show there is none.
fn search(position: &Position, wanted: &dyn Fn(Cell) -> bool, budget: &mut Budget) -> Result<Result<Hint, Odds>> {
    let mut prover = Prover::new(position, wanted);
    let plan = if let Some(plan) = prover.by_local_steps(budget)? {
        plan
    } else {
        let counted = budget.within(COUNT_LIMIT, |budget| count(&prover.known, &prover.clues, true, budget));
        let odds = unless_too_hard(counted, budget)?;
        let may_be_safe = |cell: Cell| odds.as_ref().is_none_or(|odds| odds.chance[cell] == 0.0);
        let mut targets = Vec::new();
        for cell in position.grid.cells() {
            if prover.known.is_unknown(cell) && wanted(cell) && may_be_safe(cell) {
                targets.push(cell);
            }
        }
        let limit = if odds.is_some() { COUNT_LIMIT / 4 } else { usize::MAX };
        let nearby = budget.within(limit, |budget| prover.by_nearby_set(&targets, budget));
        match (unless_too_hard(nearby, budget)?.flatten(), odds) {
            (Some(plan), _) => plan,
            (None, None) => return Err(Failure::TooHard),
            (None, Some(odds)) if targets.is_empty() => return Ok(Err(odds)),
            (None, Some(_)) => prover.by_all_clues(&targets, budget)?,
        }
    };
    Ok(Ok(Hint { cell: plan.target, probability: 0.0, steps: plan.steps(position, budget)? }))
}
