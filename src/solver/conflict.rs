//! Where a position is impossible.

use super::count::count_all;
use super::draw::draw_layout;
use super::failure::{Failure, Result, unless_too_hard};
use super::position::{Known, Position};
use super::shrink::shrink;
use crate::budget::Budget;
use crate::rng::Rng;
use crate::rules::Cell;

/// The most steps spent on naming fewer numbers.
const SHRINK_LIMIT: usize = 200_000_000;

/// Why no layout fits.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Conflict {
    /// These numbers cannot all be met, whatever the total.
    Numbers(Vec<Cell>),
    /// The numbers can be met, but not with that many mines.
    Total {
        /// A total that would do.
        fitting: usize,
    },
}

/// `None` if some layout fits.
///
/// # Errors
/// `TooHard` past the work limit.
pub fn conflict(position: &Position, budget: &mut Budget) -> crate::error::Result<Option<Conflict>> {
    if !is_impossible(position, budget)? {
        return Ok(None);
    }
    let (grid, numbers_alone) = (position.grid, position.clone().without_total());
    if !is_impossible(&numbers_alone, budget)? {
        let mined = draw_layout(&numbers_alone, &mut Rng::new("total"), budget)?;
        let fewest = mined.iter().filter(|&&is_mine| is_mine).count();
        let most = fewest + grid.cells().filter(|&cell| position.is_unseen(cell)).count();
        return Ok(Some(Conflict::Total { fitting: position.mines.clamp(fewest, most) }));
    }
    let mut numbers: Vec<Cell> = grid.cells().filter(|&cell| position.is_number(cell)).collect();
    if let Some(&broken) = numbers.iter().find(|&&number| position.clue(number).is_err()) {
        return Ok(Some(Conflict::Numbers(vec![broken])));
    }
    let mut blank = numbers_alone;
    numbers.iter().for_each(|&number| blank.cells[number] = Known::Safe);
    let shrunk = budget.within(SHRINK_LIMIT, |budget| {
        shrink(&mut numbers, |fewer| {
            let mut partial = blank.clone();
            fewer.iter().for_each(|&number| partial.cells[number] = position.cells[number]);
            is_impossible(&partial, budget)
        })
    });
    unless_too_hard(shrunk, budget)?;
    Ok(Some(Conflict::Numbers(numbers)))
}

fn is_impossible(position: &Position, budget: &mut Budget) -> Result<bool> {
    match count_all(position, budget) {
        Err(Failure::Contradiction) => Ok(true),
        counted => counted.map(|_| false),
    }
}
