//! Why one cell is safe, is a mine, or could be either.

use super::count::count_all;
use super::draw::draw_layout;
use super::failure::{Failure, Result, unless_too_hard};
use super::position::{Known, Position};
use super::proof::{COUNT_LIMIT, Proof, prove};
use crate::budget::Budget;
use crate::error::Error;
use crate::rng::Rng;
use crate::rules::Cell;

/// All that can be said of a covered cell.
#[derive(Debug, Clone, PartialEq)]
pub enum Explanation {
    /// It is certain.
    Proven {
        /// What it is.
        is_mine: bool,
        /// Why.
        proof: Proof,
    },
    /// It could be either.
    Uncertain {
        /// Its chance of being a mine, if the position has a total.
        probability: Option<f64>,
        /// Two layouts that fit, with one entry a cell. The first has a mine there, and the second differs little.
        examples: [Vec<bool>; 2],
    },
}

/// # Errors
/// `OpenCell`; `Contradiction` if no layout fits; `TooHard` if it has neither a proof nor a count at the work limit.
pub fn explain(position: &Position, cell: Cell, budget: &mut Budget) -> crate::error::Result<Explanation> {
    if position.is_number(cell) {
        let (row, col) = position.window().place(cell);
        return Err(Error::OpenCell { row: row as usize, col: col as usize });
    }
    let counted = budget.within(COUNT_LIMIT / 2, |budget| count_all(position, budget));
    let odds = unless_too_hard(counted, budget)?;
    for is_mine in [false, true] {
        if odds.as_ref().is_none_or(|odds| odds.proves(cell, is_mine)) {
            let found = prove(position, &|other| other == cell, is_mine, budget);
            if let Some((_, proof)) = unless_too_hard(found, budget)?.flatten() {
                return Ok(Explanation::Proven { is_mine, proof });
            }
        }
    }
    let chance =
        odds.map(|odds| odds.chance[cell]).filter(|&chance| 0.0 < chance && chance < 1.0).ok_or(Error::TooHard)?;
    let examples = examples(position, cell, budget)?;
    Ok(Explanation::Uncertain { probability: position.has_total.then_some(chance), examples })
}

fn examples(position: &Position, cell: Cell, budget: &mut Budget) -> Result<[Vec<bool>; 2]> {
    let (grid, mut rng) = (position.grid, Rng::new("examples"));
    let with_mine = draw_layout(&position.supposing(&[cell], true), &mut rng, budget)?;
    let cleared = position.supposing(&[cell], false);
    let (mut unseen, seen): (Vec<Cell>, Vec<Cell>) =
        grid.cells().filter(|&other| cleared.is_unknown(other)).partition(|&other| cleared.is_unseen(other));
    // The mines are laid again ever further out, so that the two differ only near the cell.
    let mut reach = 0;
    let mut without = loop {
        let mut fixed = cleared.clone();
        for &far in seen.iter().filter(|&&other| grid.distance(cell, other) > reach) {
            fixed.cells[far] = if with_mine[far] { Known::Mine } else { Known::Safe };
        }
        match draw_layout(&fixed, &mut rng, budget) {
            Err(Failure::Contradiction) if fixed != cleared => reach += 1 + reach / 3,
            drawn => break drawn?,
        }
    };
    // No number sees these, so their mines stay where they were. Those that the total adds or takes lie nearest.
    let mines = unseen.iter().filter(|&&other| without[other]).count();
    unseen.sort_unstable_by_key(|&other| {
        (grid.distance(cell, other) as isize * if with_mine[other] { -1 } else { 1 }, other)
    });
    unseen.iter().enumerate().for_each(|(index, &other)| without[other] = index < mines);
    Ok([with_mine, without])
}
