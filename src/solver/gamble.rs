//! What a move stakes: its risk taken whole, and whether anything could have spared the player that.

use super::count::count_all;
use super::draw::draw_layout;
use super::failure::Result;
use super::pick::pick_by_share;
use super::position::{Known, Position};
use super::sealed::Region;
use crate::budget::Budget;
use crate::rng::Rng;
use crate::rules::Cell;

/// A smaller gain in safety is often outweighed by what a cell would tell, so it is no reproach.
const CLEARLY_SAFER: f64 = 0.05;

/// Opening some cells at once, judged by the position before. The rules for guesses, the review of a loss and the
/// verdicts of a replay all go by it.
pub struct Gamble {
    /// Each cell's chance of being a mine.
    pub chance: Vec<f64>,
    /// The covered cells that are provably safe.
    pub safe: Vec<Cell>,
    /// The chance that the move meets a mine. It is exactly 0 or 1 only when certain, and then the move is no guess.
    pub risk: f64,
    /// Whether it is a guess, and either no cell is provably safe or it lies in a sealed region.
    pub is_forced: bool,
    /// The position, with all that is certain filled in.
    known: Position,
    /// The move's cells that are not provably safe.
    doubtful: Vec<Cell>,
    /// For each of those, the chance that it is the first of them to hold a mine.
    first_mine: Vec<f64>,
}

impl Gamble {
    /// The cells are one, or those of a chord.
    pub fn of(position: &Position, cells: &[Cell], budget: &mut Budget) -> Result<Self> {
        let chance = count_all(position, budget)?.chance;
        let mut known = position.clone();
        let (safe, _) = known.learn_certain(&chance);
        let doubtful = cells.iter().copied().filter(|&cell| chance[cell] > 0.0).collect();
        let mut gamble = Self { chance, safe, risk: 0.0, is_forced: false, known, doubtful, first_mine: Vec::new() };
        gamble.risk = gamble.add_up_risk(budget)?;
        gamble.is_forced = gamble.is_guess()
            && (gamble.safe.is_empty()
                || Region::of(&gamble.known, gamble.doubtful[0]).is_sealed(&gamble.known, budget)?);
        Ok(gamble)
    }

    /// Whether some fitting layouts leave all its cells safe, and others do not.
    pub fn is_guess(&self) -> bool {
        0.0 < self.risk && self.risk < 1.0
    }

    /// For a forced guess: the safest cell that could have been tried instead, if it is clearly safer.
    pub fn safer_cell(&self, budget: &mut Budget) -> Result<Option<Cell>> {
        if !self.is_forced {
            return Ok(None);
        }
        // A sealed region has to be guessed in the end, so no cell elsewhere can stand in for one of its own.
        let region = Region::of(&self.known, self.doubtful[0]);
        let is_sealed = region.is_sealed(&self.known, budget)?;
        let others = if is_sealed { region.cells } else { self.known.grid.cells().collect() };
        let is_safer = |&cell: &Cell| self.known.is_unknown(cell) && self.chance[cell] <= self.risk - CLEARLY_SAFER;
        Ok(others.into_iter().filter(is_safer).min_by(|&one, &other| self.chance[one].total_cmp(&self.chance[other])))
    }

    /// For a guess: mines drawn evenly from the fitting layouts in which it meets one, or from those in which it does not.
    pub fn draw(&self, meets_mine: bool, rng: &mut Rng, budget: &mut Budget) -> Result<Vec<bool>> {
        let (count, share) = (self.doubtful.len(), |index: usize| self.first_mine[index] / self.risk);
        let safe_cells = if meets_mine { pick_by_share(rng, count, &share) } else { count };
        let mut supposed = self.known.supposing(&self.doubtful[..safe_cells], false);
        if let Some(&mine) = self.doubtful.get(safe_cells) {
            supposed.cells[mine] = Known::Mine;
        }
        draw_layout(&supposed, rng, budget)
    }

    /// A chord's cells depend on each other, so each is counted again with those before it taken as safe.
    fn add_up_risk(&mut self, budget: &mut Budget) -> Result<f64> {
        if self.doubtful.iter().any(|&cell| self.chance[cell] == 1.0) {
            return Ok(1.0);
        }
        let mut survival = 1.0;
        for (index, &cell) in self.doubtful.iter().enumerate() {
            let chance = match index {
                0 => self.chance[cell],
                _ => count_all(&self.known.supposing(&self.doubtful[..index], false), budget)?.chance[cell],
            };
            if chance == 1.0 {
                return Ok(1.0);
            }
            self.first_mine.push(survival * chance);
            survival *= 1.0 - chance;
        }
        Ok(self.first_mine.iter().fold(0.0, |sum, chance| sum + chance).min(1.0 - f64::EPSILON))
    }
}

/// Whether single numbers prove all these cells safe. That settles most moves with no count, however tangled the rest.
pub fn are_plainly_safe(position: &Position, cells: &[Cell], budget: &mut Budget) -> Result<bool> {
    let safe = position.plainly_safe(budget)?;
    Ok(cells.iter().all(|cell| safe.binary_search(cell).is_ok()))
}
