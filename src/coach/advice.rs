//! Hints that know what the solver does not: the player's flags, and the first-click rule.

use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::rules::{Cell, FirstClick, Status};
use crate::solver::{Hint, Position, hint, prove_safe, unless_too_hard};

/// The most steps spent on checking the player's flags, which is a courtesy beside the hint.
const FLAG_CHECK_LIMIT: usize = 100_000_000;

/// The proof that one of the flags, which come in order, is wrong. Failing that, the solver's [`hint`].
///
/// # Errors
/// As for [`hint`].
pub fn advise(position: &Position, flags: &[Cell], budget: &mut Budget) -> Result<Option<Hint>> {
    if !flags.is_empty() {
        let is_flagged = |cell| flags.binary_search(&cell).is_ok();
        let proof = budget.within(FLAG_CHECK_LIMIT, |budget| prove_safe(position, &is_flagged, budget));
        if let Some(proof) = unless_too_hard(proof, budget)?.flatten() {
            return Ok(Some(proof));
        }
    }
    hint(position, budget)
}

impl Game {
    /// Before the first reveal: a cell that is promised to be safe, if there is one.
    pub fn safe_start(&self) -> Option<Cell> {
        let (setup, grid) = (self.setup(), self.setup().grid);
        let is_protected = setup.no_guess || setup.first_click != FirstClick::Any;
        let centre = grid.rows() / 2 * grid.cols() + grid.cols() / 2;
        setup.start.or(is_protected.then_some(centre)).filter(|_| self.status() == Status::Ready)
    }
}
