//! Chooses a guess to win the game, not only to survive the move.

mod candidates;
mod coin_flip_credit;
mod endgame;
mod ending;
mod lookahead;
mod outlook;
mod ranking;

use super::count::Odds;
use super::failure::{Result, unless_too_hard};
use super::position::Position;
use crate::budget::Budget;
use crate::rules::Cell;
use ending::Ending;
use outlook::Outlook;
pub use ranking::ROUNDING;

const ENDGAME_LIMIT: usize = 60_000_000;
const LOOKAHEAD_LIMIT: usize = 120_000_000;

/// A cell to open at a risk.
pub struct Guess {
    pub cell: Cell,
    /// Its chance of being a mine.
    pub probability: f64,
    /// The chance of winning the game with the best play, if an exact search chose the cell.
    pub win_chance: Option<f64>,
}

/// The best cell to open when none is provably safe, or `None` if all are mines.
pub fn best_guess(position: &Position, odds: Odds, budget: &mut Budget) -> Result<Option<Guess>> {
    let outlook = Outlook::new(position, odds, budget)?;
    let chance = &outlook.odds.chance;
    let Some(mut best) = outlook.uncertain().min_by(|&one, &other| chance[one].total_cmp(&chance[other])) else {
        return Ok(None);
    };
    let guess = |cell: Cell, win_chance| Ok(Some(Guess { cell, probability: chance[cell], win_chance }));
    if let Some((cell, win_chance)) = solve(Ending::whole, &outlook, budget)? {
        return guess(cell, Some(win_chance));
    }
    if let Some((cell, _)) = solve(Ending::sealed, &outlook, budget)? {
        return guess(cell, None);
    }
    let improved = budget.within(LOOKAHEAD_LIMIT, |budget| lookahead::improve(&mut best, &outlook, budget));
    unless_too_hard(improved, budget)?;
    guess(best, None)
}

/// The perfect move in an ending and its chance of clearing that, if there is one small enough to search.
fn solve(
    find: fn(&Outlook, &mut Budget) -> Result<Option<Ending>>,
    outlook: &Outlook,
    budget: &mut Budget,
) -> Result<Option<(Cell, f64)>> {
    let searched = budget.within(ENDGAME_LIMIT, |budget| match find(outlook, budget)? {
        Some(ending) => Ok(Some(endgame::solve(&ending, budget)?)),
        None => Ok(None),
    });
    Ok(unless_too_hard(searched, budget)?.flatten())
}
