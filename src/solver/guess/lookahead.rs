//! Scores a guess by the chance of surviving it and the next few moves.

use super::candidates::{Breadth, candidates};
use super::coin_flip_credit::{self, Flips};
use super::outlook::Outlook;
use super::ranking::{ROUNDING, in_order};
use crate::budget::Budget;
use crate::rules::Cell;
use crate::solver::failure::Result;
use crate::solver::position::Known;

const FIRST_MOVES: Breadth = Breadth { frontier: 40, beyond: 24 };
const LATER_MOVES: Breadth = Breadth { frontier: 8, beyond: 4 };
/// Each round looks one move further. It passes on so many cells, if they are within this share of the best score.
/// Coin-flip credit and the third move gain the most wins. Redoing the credit after each move gained nothing measurable.
const ROUNDS: [(usize, f64); 3] = [(6, 0.03), (3, 0.012), (1, 0.0)];
/// The weight of the second safest next guess: a position with two good ones is better.
const RUNNER_UP_WEIGHT: f64 = 0.25;
/// The chance that a safe cell leads to no other, so that the next guess is needed all the same.
const LEADS_NOWHERE: f64 = 0.4;
/// A guess that safe cells put off is seldom riskier than this, since they bring new ones to choose from.
const LATER_RISK: f64 = 0.25;
/// The chance of surviving where only dead cells are left, which is mostly a coin flip.
const ONLY_DEAD_CELLS: f64 = 0.6;
/// Numbers that are together less likely than this are not counted, but taken to be worth the usual.
const NEGLIGIBLE: f64 = 0.002;
const USUAL_VALUE: f64 = 0.9;

/// Replaces `best` after each round, so it holds a good cell whenever the budget runs out.
pub fn improve(best: &mut Cell, outlook: &Outlook, budget: &mut Budget) -> Result<()> {
    let Flips { credit, unavoidable } = coin_flip_credit::weigh(outlook, budget)?;
    *best = unavoidable.first().copied().unwrap_or(*best);
    let mut cells = if unavoidable.is_empty() { candidates(outlook, &credit, FIRST_MOVES) } else { unavoidable };
    let search = Search { credit };
    for (depth, (most, margin)) in ROUNDS.into_iter().enumerate() {
        if cells.len() > 1 {
            cells = search.rank(outlook, &cells, depth, margin, budget)?;
            cells.truncate(most);
        }
        *best = cells.first().copied().unwrap_or(*best);
    }
    *best = dominating(outlook, *best, budget)?;
    Ok(())
}

/// A safer cell that is safe whenever this one is would be opened next anyway. Opened first, it may spare the rest.
fn dominating(outlook: &Outlook, cell: Cell, budget: &mut Budget) -> Result<Cell> {
    let Some((after, _)) = outlook.given(&[(cell, Known::Safe)], budget)? else { return Ok(cell) };
    let chance = &outlook.odds.chance;
    let alive = after.safe.into_iter().filter(|&other| !outlook.is_dead(other));
    Ok(alive.fold(cell, |best, other| if chance[other] < chance[best] - ROUNDING { other } else { best }))
}

/// A method with a `floor` may give any lower number once it cannot reach that.
struct Search {
    /// A factor on each cell's safety, for the coin flips to come.
    credit: Vec<f64>,
}

impl Search {
    /// The cells that score within `margin` of the best, the best first. Of mirror images, only one is kept.
    fn rank(
        &self,
        outlook: &Outlook,
        cells: &[Cell],
        depth: usize,
        margin: f64,
        budget: &mut Budget,
    ) -> Result<Vec<Cell>> {
        let (mut ranked, mut floor) = (Vec::new(), ROUNDING);
        for &cell in cells {
            let score = self.guess(outlook, cell, depth, floor, budget)?;
            floor = floor.max(score * (1.0 - margin));
            ranked.push((-score, cell));
        }
        ranked.retain(|&(score, _)| -score >= floor);
        ranked = in_order(ranked);
        ranked.dedup_by(|one, other| (one.0 - other.0).abs() < ROUNDING);
        Ok(ranked.into_iter().map(|(_, cell)| cell).collect())
    }

    /// The same as [`Self::open`], with the cell's credit.
    fn guess(&self, outlook: &Outlook, cell: Cell, depth: usize, floor: f64, budget: &mut Budget) -> Result<f64> {
        let credit = self.credit[cell].min(1.0 / (1.0 - outlook.odds.chance[cell]));
        Ok(credit * self.open(outlook, cell, depth, floor / credit, budget)?)
    }

    /// The chance of surviving this move and `depth + 1` more.
    fn open(&self, outlook: &Outlook, cell: Cell, depth: usize, floor: f64, budget: &mut Budget) -> Result<f64> {
        let safety = 1.0 - outlook.odds.chance[cell];
        let (mut score, mut unexplored) = (0.0, safety);
        for number in outlook.numbers(cell) {
            if score + unexplored < floor {
                return Ok(0.0);
            }
            if unexplored < NEGLIGIBLE {
                return Ok(score + unexplored * USUAL_VALUE);
            }
            let Some((after, share)) = outlook.given(&[(cell, Known::Number(number))], budget)? else { continue };
            // A cell that can show only one number is a risk that teaches nothing.
            if safety < 1.0 && share > safety - ROUNDING {
                return Ok(0.0);
            }
            unexplored -= share;
            score += share * self.value(&after, depth, (floor - score - unexplored) / share, budget)?;
        }
        Ok(score)
    }

    /// The chance of surviving the next `depth + 1` moves.
    fn value(&self, outlook: &Outlook, depth: usize, floor: f64, budget: &mut Budget) -> Result<f64> {
        let free = Vec::from_iter(outlook.safe.iter().copied().filter(|&cell| !outlook.is_dead(cell)));
        // With safe cells to spare, looking further would only find that they are safe.
        if depth == 0 || free.len() > depth + 1 {
            return Ok(self.estimate(outlook, free.len()));
        }
        if let Some(cell) = free.into_iter().min_by_key(|&cell| outlook.uncertain_around(cell).len()) {
            return self.open(outlook, cell, depth - 1, floor, budget);
        }
        budget.spend(40 * self.credit.len())?;
        let cells = candidates(outlook, &self.credit, LATER_MOVES);
        let mut best = if cells.is_empty() { self.estimate(outlook, 0) } else { 0.0 };
        for cell in cells {
            best = best.max(self.guess(outlook, cell, depth - 1, floor.max(best), budget)?);
        }
        Ok(best)
    }

    /// The chance of surviving the next guess, or of being spared it by so many safe cells.
    fn estimate(&self, outlook: &Outlook, free: usize) -> f64 {
        let (mut lowest, mut second) = (1.0, 1.0);
        for cell in outlook.uncertain() {
            let risk = (1.0 - (1.0 - outlook.odds.chance[cell]) * self.credit[cell]).max(0.0);
            if risk < second && !outlook.is_dead(cell) {
                (lowest, second) = if risk < lowest { (risk, lowest) } else { (lowest, risk) };
            }
        }
        if lowest == 1.0 {
            return if free == 0 && outlook.uncertain().next().is_some() { ONLY_DEAD_CELLS } else { 1.0 };
        }
        let risk = lowest + RUNNER_UP_WEIGHT * (second - lowest);
        1.0 - (0..free).fold(risk, |risk, _| risk.min(LATER_RISK) * LEADS_NOWHERE)
    }
}
