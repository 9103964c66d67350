//! Has the solver check a reading as a whole. What is changed to make it fit is marked as doubtful.

use super::board::Board;
use super::order::sorted_by;
use super::sides::Beyond;
use crate::budget::Budget;
use crate::rules::Cell;
use crate::solver::{Conflict, Cut, Position, Side, conflict};

/// The most steps for all the checks of one reading.
const WORK_LIMIT: usize = 30_000_000;
/// A name that costs this much more than the best is not worth trying.
const FAR_FETCHED: f32 = 4.5;
const MOST_TRIES: usize = 12;

/// Returns the sides that are cut off, and the cells that were changed or still disagree.
pub fn settle(board: &mut Board) -> (Cut, Vec<Cell>) {
    Budget::full().within(WORK_LIMIT, |budget| {
        let widest = board.draft().cut;
        // A board of a level's size that fills the picture is whole, unless its numbers say otherwise.
        let is_whole_level = board.level().is_some()
            && Side::ALL.iter().all(|&side| matches!(board.beyond(side), Beyond::End | Beyond::Unseen));
        if is_whole_level && clashing(board, Cut::default(), budget).is_empty() {
            return (Cut::default(), Vec::new());
        }
        let numbers = clashing(board, widest, budget);
        if numbers.is_empty() {
            return (widest, numbers);
        }
        (widest, rename_to_fit(board, &numbers, widest, budget).unwrap_or(numbers))
    })
}

/// Numbers that cannot all be met. None where the work limit leaves that unknown.
fn clashing(board: &Board, cut: Cut, budget: &mut Budget) -> Vec<Cell> {
    let Ok(position) = Position::parse(&board.draft().rows(), 0) else { return Vec::new() };
    let position = position.cut_off(cut);
    let Ok(Some(Conflict::Numbers(numbers))) = conflict(&position, budget) else { return Vec::new() };
    board.draft().grid.cells().filter(|&cell| numbers.contains(&position.window().cell(cell))).collect()
}

/// Looks for one group, at or beside these numbers, whose next best name makes a board fit. Returns its cells.
fn rename_to_fit(board: &mut Board, numbers: &[Cell], cut: Cut, budget: &mut Budget) -> Option<Vec<Cell>> {
    let naming = &board.naming;
    let is_near = |&cell: &Cell| numbers.iter().any(|&number| naming.draft.grid.distance(cell, number) <= 1);
    let mut changes = Vec::new();
    for (index, group) in naming.groups.iter().enumerate().filter(|(_, group)| group.cells.iter().any(is_near)) {
        let others = group.names.iter().filter(|name| name.symbol != naming.symbol_of(index));
        changes.extend(others.map(|name| (name.cost - group.names[0].cost, index, name.symbol)));
    }
    changes.retain(|&(cost, ..)| cost < FAR_FETCHED);
    for (_, group, symbol) in sorted_by(changes, |&(cost, ..)| cost).into_iter().take(MOST_TRIES) {
        let before = board.naming.symbol_of(group);
        board.naming.rename(group, symbol);
        if clashing(board, cut, budget).is_empty() && !budget.is_spent() {
            return Some(board.naming.groups[group].cells.clone());
        }
        board.naming.rename(group, before);
    }
    None
}
