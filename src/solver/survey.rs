//! All that is certain in view and, where no cell is safe, what could change that.

use serde::Serialize;
use tsify::Tsify;

use super::count::count_all;
use super::failure::{Failure, Result, unless_too_hard};
use super::position::Position;
use super::proof::{COUNT_LIMIT, safe_by_two_clues};
use crate::budget::Budget;
use crate::rules::Cell;

/// The most steps spent on trying totals.
const TOTALS_LIMIT: usize = 100_000_000;

/// Something that a position does not tell, and that could prove a cell safe.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Prospect {
    /// The number of mines.
    Total,
    /// What lies beyond the cut sides.
    MoreBoard,
}

/// What a position proves of the cells in view.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Survey {
    /// The covered cells that are safe. Past the limit of a count, only those that one or two numbers prove.
    pub safe: Vec<Cell>,
    /// The mines. Past that limit, none.
    pub mines: Vec<Cell>,
    /// Empty if a cell is safe.
    pub prospects: Vec<Prospect>,
}

/// # Errors
/// `Contradiction` if no layout fits; `TooHard` if it has neither a count nor a safe cell at the work limit.
pub fn survey(position: &Position, budget: &mut Budget) -> crate::error::Result<Survey> {
    let counted = budget.within(COUNT_LIMIT, |budget| count_all(position, budget));
    let Some(odds) = unless_too_hard(counted, budget)? else {
        let mut safe = safe_by_two_clues(position)?;
        safe.retain(|&cell| position.window().shows(cell));
        if safe.is_empty() {
            return Err(Failure::TooHard.into());
        }
        return Ok(Survey { safe, mines: Vec::new(), prospects: Vec::new() });
    };
    let proven = |is_mine| undecided_in_view(position).filter(|&cell| odds.proves(cell, is_mine)).collect::<Vec<_>>();
    let mut survey = Survey { safe: proven(false), mines: proven(true), prospects: Vec::new() };
    if survey.safe.is_empty() && !position.has_total {
        let mut known = position.clone();
        known.learn_certain(&odds.chance);
        let tried = budget.within(TOTALS_LIMIT, |budget| some_total_proves_a_cell(&known, budget));
        if unless_too_hard(tried, budget)?.unwrap_or(true) {
            survey.prospects.push(Prospect::Total);
        }
        if doubt_reaches_the_margin(&known) {
            survey.prospects.push(Prospect::MoreBoard);
        }
    }
    Ok(survey)
}

fn undecided_in_view(position: &Position) -> impl Iterator<Item = Cell> {
    position.grid.cells().filter(|&cell| position.is_unknown(cell) && position.window().shows(cell))
}

fn some_total_proves_a_cell(known: &Position, budget: &mut Budget) -> Result<bool> {
    // The lowest total leaves no mine for a cell that no number touches.
    if undecided_in_view(known).any(|cell| known.is_unseen(cell)) {
        return Ok(true);
    }
    if undecided_in_view(known).next().is_none() {
        return Ok(false);
    }
    let mut counted = known.clone();
    counted.has_total = true;
    for total in 0..=known.grid.area() - known.opened() {
        counted.mines = total;
        match count_all(&counted, budget) {
            Ok(odds) if undecided_in_view(known).any(|cell| odds.proves(cell, false)) => return Ok(true),
            Ok(_) | Err(Failure::Contradiction) => {}
            Err(failure) => return Err(failure),
        }
    }
    Ok(false)
}

/// Whether an undecided cell in view could touch a number out of view, or shares a number with an undecided cell there.
fn doubt_reaches_the_margin(known: &Position) -> bool {
    let is_in_margin = |cell| !known.window().shows(cell);
    let leads_out = |near| is_in_margin(near) || known.demand(near).1.each().any(is_in_margin);
    undecided_in_view(known).any(|cell| known.grid.neighbours(cell).any(leads_out))
}
