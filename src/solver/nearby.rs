//! A layout that spares some cells, for a position that is too tangled to count as a whole.

use super::draw::draw_layout;
use super::failure::{Failure, Result};
use super::position::{Known, Position};
use super::sealed::Region;
use crate::budget::Budget;
use crate::rng::Rng;
use crate::rules::{Cell, Layout};

/// Mines that fit the position and leave these cells safe. The cells are one, or those of a chord.
///
/// The cells that numbers touch are held as they lie in `layout`, which leaves nothing to count. They are then set
/// free, nearest first and twice as many each time, until a layout fits or the count passes its limit.
pub fn spare_nearby(
    position: &Position,
    layout: &Layout,
    cells: &[Cell],
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Vec<bool>> {
    let mut settled = position.clone();
    let clues = settled.settle(budget)?;
    let mut held = settled.clone();
    for clue in &clues {
        for cell in clue.cells.each() {
            held.cells[cell] = if layout.is_mine(cell) { Known::Mine } else { Known::Safe };
        }
    }
    let nearest_first = Region::of(&settled, cells[0]).cells;
    for (index, &cell) in nearest_first.iter().enumerate() {
        held.cells[cell] = settled.cells[cell];
        let freed = index + 1;
        if freed.is_power_of_two() || freed == nearest_first.len() {
            let drawn = draw_layout(&held.supposing(cells, false), rng, budget);
            if !matches!(drawn, Err(Failure::Contradiction)) {
                return drawn;
            }
        }
    }
    Err(Failure::Contradiction)
}
