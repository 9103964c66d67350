//! Chooses a guess to win the game, not only to survive the move.

use super::clue::Clue;
use super::count::{Odds, count_all};
use super::endgame;
use super::failure::{Failure, Result, unless_too_hard};
use super::position::{Known, Position};
use crate::budget::Budget;
use crate::rules::Cell;

/// How many of the safest cells are looked at closely.
const CANDIDATES: usize = 48;
/// What a next move by logic is worth beyond surviving it.
const PROGRESS_BONUS: f64 = 0.03;
/// The weight of the second safest next guess: a position with two good ones is better.
const RUNNER_UP_WEIGHT: f64 = 0.2;
const ENDGAME_LIMIT: usize = 60_000_000;
const LOOKAHEAD_LIMIT: usize = 100_000_000;

/// The best cell to open when none is provably safe, or `None` if all are mines.
pub fn best_guess(position: &Position, odds: &Odds, budget: &mut Budget) -> Result<Option<Cell>> {
    let mut known = position.clone();
    for cell in known.grid.cells() {
        if odds.chance[cell] == 1.0 {
            known.cells[cell] = Known::Mine;
        }
    }
    let clues = known.settle(budget)?;
    // Finished numbers would only slow down each of the many counts to come.
    known.cells.iter_mut().filter(|cell| matches!(cell, Known::Number(_))).for_each(|cell| *cell = Known::Safe);
    clues.iter().for_each(|clue| known.cells[clue.at] = position.cells[clue.at]);

    let candidates = candidates(&known, &clues, odds);
    let Some(&safest) = candidates.first() else { return Ok(None) };
    let searched = budget.within(ENDGAME_LIMIT, |budget| endgame::best_move(&known, &clues, odds, budget));
    if let Some(cell) = unless_too_hard(searched, budget)?.flatten().or_else(|| coin_toss(&known, &clues, odds)) {
        return Ok(Some(cell));
    }
    let mut best = (0.0, safest);
    let compared = budget.within(LOOKAHEAD_LIMIT, |budget| {
        for cell in candidates {
            let score = score(&mut known, odds, cell, best.0, budget)?;
            if score > best.0 + 1e-12 {
                best = (score, cell);
            }
        }
        Ok(())
    });
    unless_too_hard(compared, budget)?;
    Ok(Some(best.1))
}

/// The cells worth a closer look, safest first.
fn candidates(known: &Position, clues: &[Clue], odds: &Odds) -> Vec<Cell> {
    let mut on_frontier = vec![false; known.cells.len()];
    clues.iter().for_each(|clue| clue.cells.each().for_each(|cell| on_frontier[cell] = true));
    let mut ranks = vec![f64::INFINITY; known.cells.len()];
    for cell in known.grid.cells().filter(|&cell| known.is_unknown(cell)) {
        // Among equally safe cells, one with few untouched neighbours tells the most.
        let untouched =
            known.grid.neighbours(cell).filter(|&near| known.is_unknown(near) && !on_frontier[near]).count();
        ranks[cell] = odds.chance[cell] + untouched as f64 * 1e-9;
    }
    let mut chosen = Vec::new();
    while chosen.len() < CANDIDATES {
        let next = known.grid.cells().fold(0, |best, cell| if ranks[cell] < ranks[best] { cell } else { best });
        if std::mem::replace(&mut ranks[next], f64::INFINITY) == f64::INFINITY {
            break;
        }
        chosen.push(next);
    }
    chosen
}

/// One of two cells that hold at most one mine, and that no number could ever tell apart.
/// Waiting cannot help there, and what the guess shows may.
fn coin_toss(known: &Position, clues: &[Clue], odds: &Odds) -> Option<Cell> {
    let grid = known.grid;
    let hides_nothing = |one: Cell, other: Cell| {
        let is_shared = |cell| cell == other || grid.neighbours(other).any(|near| near == cell);
        grid.neighbours(one).all(|near| odds.chance[near] == 1.0 || is_shared(near))
    };
    for clue in clues.iter().filter(|clue| clue.need == 1) {
        for one in clue.cells.each() {
            if clue.cells.each().any(|other| one < other && hides_nothing(one, other) && hides_nothing(other, one)) {
                return Some(one);
            }
        }
    }
    None
}

/// The chance of surviving this guess and the next move, with a bonus for each way that logic goes on.
/// It gives up with 0 once it cannot beat `to_beat`.
fn score(known: &mut Position, odds: &Odds, cell: Cell, to_beat: f64, budget: &mut Budget) -> Result<f64> {
    let around = known.grid.neighbours(cell);
    let mines = around.clone().filter(|&near| known.cells[near] == Known::Mine).count();
    let unknown = around.filter(|&near| known.is_unknown(near)).count();
    let (mut score, mut unexplored, mut outcomes) = (0.0, 1.0 - odds.chance[cell], 0);
    for number in mines..=mines + unknown {
        if score + unexplored * (1.0 + PROGRESS_BONUS) <= to_beat {
            return Ok(0.0);
        }
        known.cells[cell] = Known::Number(number as u8);
        let counted = count_all(known, budget);
        known.cells[cell] = Known::Nothing;
        let after = match counted {
            Err(Failure::Contradiction) => continue,
            other => other?,
        };
        let (mut lowest, mut second) = (1.0, 1.0);
        for other in known.grid.cells().filter(|&other| other != cell && known.is_unknown(other)) {
            let chance = after.chance[other];
            if chance < second {
                (lowest, second) = if chance < lowest { (chance, lowest) } else { (lowest, chance) };
            }
        }
        let next = if lowest == 1.0 || lowest == 0.0 {
            1.0 + PROGRESS_BONUS
        } else {
            1.0 - lowest - RUNNER_UP_WEIGHT * (second - lowest)
        };
        let share = after.layouts.over(odds.layouts);
        (score, unexplored, outcomes) = (score + share * next, unexplored - share, outcomes + 1);
    }
    // A cell that can show only one number is a risk that teaches nothing.
    Ok(if outcomes > 1 { score } else { 0.0 })
}
