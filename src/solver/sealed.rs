//! Regions that nothing elsewhere on the board can ever inform.

use super::count::Count;
use super::failure::Result;
use super::position::{Known, Position};
use crate::budget::Budget;
use crate::rules::Cell;

/// The uncertain cells that shared numbers join to one, in a position with all that is certain filled in.
pub struct Region {
    /// The nearest to the first come first.
    pub cells: Vec<Cell>,
    is_inside: Vec<bool>,
}

impl Region {
    pub fn of(known: &Position, cell: Cell) -> Self {
        let grid = known.grid;
        let (mut cells, mut is_inside) = (vec![cell], vec![false; grid.area()]);
        is_inside[cell] = true;
        let mut next = 0;
        while let Some(&member) = cells.get(next) {
            next += 1;
            for number in grid.neighbours(member).filter(|&near| known.is_number(near)) {
                for joined in grid.neighbours(number).filter(|&near| known.is_unknown(near)) {
                    if !std::mem::replace(&mut is_inside[joined], true) {
                        cells.push(joined);
                    }
                }
            }
        }
        Self { cells, is_inside }
    }

    /// Whether it touches no other cell that could be safe, and holds the same number of mines in every layout.
    pub fn is_sealed(&self, known: &Position, budget: &mut Budget) -> Result<bool> {
        let could_inform =
            |near: Cell| !self.is_inside[near] && matches!(known.cells[near], Known::Nothing | Known::Safe);
        if self.cells.iter().any(|&member| known.grid.neighbours(member).any(could_inform)) {
            return Ok(false);
        }
        let mut settled = known.clone();
        let clues = settled.settle(budget)?;
        Ok(Count::new(&settled, &clues, true, budget)?.holds_fixed_mines(self.cells[0]))
    }
}
