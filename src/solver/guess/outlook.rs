//! A counted position, and the ones that a move could lead to.

use super::ranking::in_order;
use crate::budget::Budget;
use crate::rules::Cell;
use crate::solver::clue::{Clue, ShortList};
use crate::solver::count::{Odds, count};
use crate::solver::failure::{Failure, Result};
use crate::solver::position::{Known, Position};

pub struct Outlook {
    /// With all that is certain filled in.
    pub known: Position,
    /// The numbers that touch an uncertain cell.
    pub clues: Vec<Clue>,
    pub odds: Odds,
    /// The covered cells that are provably safe.
    pub safe: Vec<Cell>,
}

impl Outlook {
    pub fn new(position: &Position, odds: Odds, budget: &mut Budget) -> Result<Self> {
        let mut outlook = Self::counted(position.clone(), Vec::new(), odds, budget)?;
        // With nothing left to learn, the clues come in one order, however many of the mines were given as known.
        outlook.clues = outlook.known.settle(budget)?;
        Ok(outlook)
    }

    fn counted(mut known: Position, mut clues: Vec<Clue>, odds: Odds, budget: &mut Budget) -> Result<Self> {
        budget.spend(3 * known.cells.len())?;
        let (safe, has_learnt) = known.learn_certain(&odds.chance);
        if has_learnt {
            clues = known.settle_among(clues.iter().map(|clue| clue.at), budget)?;
        }
        Ok(Self { known, clues, odds, safe })
    }

    /// The outlook if these facts hold too, and the chance that they do. `None` if they cannot.
    pub fn given(&self, facts: &[(Cell, Known)], budget: &mut Budget) -> Result<Option<(Self, f64)>> {
        let mut known = self.known.clone();
        facts.iter().for_each(|&(cell, fact)| known.cells[cell] = fact);
        let numbers = self.clues.iter().map(|clue| clue.at).chain(facts.iter().map(|&(cell, _)| cell));
        let counted = known.settle_among(numbers, budget).and_then(|clues| {
            let odds = count(&known, &clues, true, budget)?;
            Ok((clues, odds))
        });
        match counted {
            Err(Failure::Contradiction) => Ok(None),
            Err(failure) => Err(failure),
            Ok((clues, odds)) => {
                let share = odds.layouts.over(self.odds.layouts);
                Ok(Some((Self::counted(known, clues, odds, budget)?, share)))
            }
        }
    }

    pub fn uncertain(&self) -> impl Iterator<Item = Cell> {
        self.known.grid.cells().filter(|&cell| self.known.is_unknown(cell))
    }

    pub fn uncertain_around(&self, cell: Cell) -> ShortList {
        let mut around = ShortList::default();
        self.known.grid.neighbours(cell).filter(|&near| self.known.is_unknown(near)).for_each(|near| around.push(near));
        around
    }

    /// The numbers that a cell might show, the likeliest first as far as its neighbours' own odds tell.
    pub fn numbers(&self, cell: Cell) -> impl Iterator<Item = u8> {
        let around = self.known.grid.neighbours(cell);
        let fewest = around.clone().filter(|&near| self.known.cells[near] == Known::Mine).count();
        let expected: f64 = around.map(|near| self.odds.chance[near]).sum();
        let numbers = fewest..=fewest + self.uncertain_around(cell).len();
        let by_distance = in_order(numbers.map(|number| ((number as f64 - expected).abs(), number)).collect());
        by_distance.into_iter().map(|(_, number)| number as u8)
    }

    /// Whether the cell could show only one number, because whole clues make up its uncertain neighbours.
    pub fn is_dead(&self, cell: Cell) -> bool {
        let mut rest = self.uncertain_around(cell);
        for clue in &self.clues {
            if clue.cells.iter().all(|member| *member as Cell == cell || rest.contains(member)) {
                rest = rest.without(&clue.cells);
            }
        }
        rest.is_empty()
    }
}
