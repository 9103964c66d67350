//! Hints that know what the solver does not: the player's flags, and the first-click rule.

use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::rules::{Cell, FirstClick, Setup, Status};
use crate::solver::{Hint, Position, count_all, hint, prove_safe, unless_too_hard};

/// The most steps spent on checking the player's flags, which is a courtesy beside the hint.
const FLAG_CHECK_LIMIT: usize = 100_000_000;

/// A hint for a player who has set flags.
#[derive(Debug, Clone, PartialEq)]
pub struct Advice {
    /// The proof that one of the flags is wrong. Failing that, a safe cell or the best guess.
    pub hint: Option<Hint>,
    /// The flags that the numbers prove right. The proof starts from them, as the player does.
    pub proven_flags: Vec<Cell>,
}

/// Takes the flags in order.
///
/// # Errors
/// As for [`hint`].
pub fn advise(position: &Position, flags: &[Cell], budget: &mut Budget) -> Result<Advice> {
    if flags.is_empty() {
        return Ok(Advice { hint: hint(position, budget)?, proven_flags: Vec::new() });
    }
    let (known, proven_flags) = with_proven_flags(position, flags, budget)?;
    let is_flagged = |cell| flags.binary_search(&cell).is_ok();
    let proof = budget.within(FLAG_CHECK_LIMIT, |budget| prove_safe(&known, &is_flagged, budget));
    let hint = match unless_too_hard(proof, budget)?.flatten() {
        Some(proof) => Some(proof),
        None => hint(&known, budget)?,
    };
    Ok(Advice { hint, proven_flags })
}

/// The position with the flags that its numbers prove as known mines, and those flags.
pub fn with_proven_flags(position: &Position, flags: &[Cell], budget: &mut Budget) -> Result<(Position, Vec<Cell>)> {
    let counted = budget.within(FLAG_CHECK_LIMIT, |budget| count_all(position, budget));
    let odds = unless_too_hard(counted, budget)?;
    let is_proven = |&flag: &Cell| odds.as_ref().is_some_and(|odds| odds.chance[flag] == 1.0);
    let proven: Vec<Cell> = flags.iter().copied().filter(is_proven).collect();
    Ok((position.supposing(&proven, true), proven))
}

impl Game {
    /// Before the first reveal: the best of the cells that are promised to be safe, if there is one.
    pub fn safe_start(&self) -> Option<Cell> {
        let setup = self.setup();
        if self.status() != Status::Ready {
            return None;
        }
        if setup.start.is_some() || (!setup.no_guess && setup.first_click == FirstClick::Any) {
            return setup.start;
        }
        // A flagged cell would not open. The mirror images are as good, and after them any cell will do.
        let (grid, best) = (setup.grid, best_start(setup));
        let (last, across) = (grid.area() - 1, best + grid.cols() - 1 - 2 * grid.row_col(best).1);
        let mut starts = [best, across, last - across, last - best].into_iter().chain(best..=last).chain(0..best);
        Some(starts.find(|&cell| self.view().tile(cell).can_open()).unwrap_or(best))
    }
}

/// The protected first click that wins most often. docs/solver.md says how far that is measured.
fn best_start(setup: &Setup) -> Cell {
    let grid = setup.grid;
    let is_dense = 6 * setup.mines > grid.area();
    let inset = |side: usize| match setup.first_click {
        // Every cell wins, and the centre opens the most.
        _ if setup.no_guess => side / 2,
        // Near a corner, where coin flips gather, but with room for numbers on every side.
        FirstClick::Opening if setup.mines + 9 <= grid.area() => (side / 4).min(if is_dense { 3 } else { 2 }),
        // With the fewest neighbours, a corner is the likeliest to be an opening.
        _ => 0,
    };
    inset(grid.rows()) * grid.cols() + inset(grid.cols())
}
