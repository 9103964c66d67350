//! The next move: a safe cell with its proof, or else the best guess.

use super::failure::Result;
use super::guess::{Guess, best_guess};
use super::position::Position;
use super::proof::{Outcome, Proof, prove, search};
use crate::budget::Budget;
use crate::rules::Cell;

/// Advice on one cell.
#[derive(Debug, Clone, PartialEq)]
pub struct Hint {
    /// The cell to open.
    pub cell: Cell,
    /// Its chance of being a mine.
    pub probability: f64,
    /// For a guess that an exact search chose, the chance of winning the game with the best play.
    pub win_chance: Option<f64>,
    /// Why it is safe. A guess has none.
    pub proof: Option<Proof>,
}

impl Hint {
    fn proven(cell: Cell, proof: Proof) -> Self {
        Self { cell, probability: 0.0, win_chance: None, proof: Some(proof) }
    }

    fn guessed(Guess { cell, probability, win_chance }: Guess) -> Self {
        Self { cell, probability, win_chance, proof: None }
    }
}

/// A provably safe cell in view if there is one, else a guess. `None` where no covered cell can be safe, or where it would
/// have to guess without a total.
///
/// # Errors
/// `Contradiction` if it meets one; `TooHard` if it has no proof at the work limit.
pub fn hint(position: &Position, budget: &mut Budget) -> crate::error::Result<Option<Hint>> {
    match search(position, &|cell| position.window().shows(cell), false, budget)? {
        Outcome::Proven(cell, proof) => Ok(Some(Hint::proven(cell, proof))),
        Outcome::Unprovable(odds) if position.has_total => Ok(best_guess(position, odds, budget)?.map(Hint::guessed)),
        Outcome::Unprovable(_) => Ok(None),
    }
}

/// The simplest proof that one of the wanted cells is safe, if any is.
pub fn prove_safe(position: &Position, wanted: &dyn Fn(Cell) -> bool, budget: &mut Budget) -> Result<Option<Hint>> {
    Ok(prove(position, wanted, false, budget)?.map(|(cell, proof)| Hint::proven(cell, proof)))
}
