//! An open number as a constraint, and what follows from one or two of them.

use std::ops::Deref;

use super::failure::{Failure, Result};
use super::position::{Known, Position};
use crate::budget::Budget;
use crate::rules::Cell;

/// Up to eight cells or indices, kept off the heap: nothing has more neighbours.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct ShortList {
    /// The largest board has more than 65,536 cells once it has a margin.
    items: [u32; 8],
    len: u8,
}

impl ShortList {
    #[inline(always)]
    pub fn push(&mut self, item: usize) {
        self.push_if(item, true);
    }

    /// It does not branch, which matters where the condition is a toss-up. The list must have room either way.
    #[inline(always)]
    fn push_if(&mut self, item: usize, condition: bool) {
        self.items[usize::from(self.len & 7)] = item as u32;
        self.len += u8::from(condition);
    }

    #[inline(always)]
    pub fn each(&self) -> impl Iterator<Item = usize> {
        self.iter().map(|&item| item as usize)
    }

    pub fn without(&self, other: &Self) -> Self {
        let mut rest = Self::default();
        for &item in self.iter() {
            if !other.contains(&item) {
                rest.push(item as usize);
            }
        }
        rest
    }
}

impl Deref for ShortList {
    type Target = [u32];

    #[inline(always)]
    fn deref(&self) -> &[u32] {
        &self.items[..self.len.into()]
    }
}

/// "Exactly `need` of these unknown cells are mines."
#[derive(Debug, Clone, Copy)]
pub struct Clue {
    pub at: Cell,
    pub need: usize,
    pub cells: ShortList,
}

/// Cells that a rule has decided.
#[derive(Debug, Clone, Copy, Default)]
pub struct Finding {
    pub safe: ShortList,
    pub mines: ShortList,
}

impl Clue {
    /// What one clue decides alone.
    #[inline]
    pub fn alone(&self) -> Option<Finding> {
        match self.need {
            0 => Some(Finding { safe: self.cells, ..Finding::default() }),
            need if need == self.cells.len() => Some(Finding { mines: self.cells, ..Finding::default() }),
            _ => None,
        }
    }

    /// At most `self.need` of the other clue's mines can lie in the shared cells. If its own cells
    /// only just hold the rest, they are all mines, and this clue's own cells are safe.
    /// Tried in both orders, this finds all that two clues decide beyond [`Self::alone`].
    pub fn with(&self, other: &Self) -> Option<Finding> {
        let (safe, mines) = (self.cells.without(&other.cells), other.cells.without(&self.cells));
        (other.need == self.need + mines.len() && safe.len() + mines.len() > 0).then_some(Finding { safe, mines })
    }
}

impl Position {
    /// How many more mines a number needs, and its undecided neighbours. Unlike a clue, it may be broken.
    #[inline]
    pub(super) fn demand(&self, at: Cell) -> (isize, ShortList) {
        let Known::Number(number) = self.cells[at] else { return (0, ShortList::default()) };
        let (mut need, mut cells) = (isize::from(number), ShortList::default());
        for near in self.grid.neighbours(at) {
            cells.push_if(near, matches!(self.cells[near], Known::Nothing));
            need -= isize::from(matches!(self.cells[near], Known::Mine));
        }
        (need, cells)
    }

    /// How many more mines the board needs, and its undecided cells.
    pub(super) fn whole_demand(&self) -> (isize, Vec<Cell>) {
        let found = self.cells.iter().filter(|&&known| known == Known::Mine).count();
        (
            self.mines.min(self.cells.len() + 1) as isize - found as isize,
            self.grid.cells().filter(|&cell| self.is_unknown(cell)).collect(),
        )
    }

    /// The constraint at a cell, if it shows a number that touches an unknown cell.
    #[inline(always)]
    pub(super) fn clue(&self, at: Cell) -> Result<Option<Clue>> {
        let (need, cells) = self.demand(at);
        let need = usize::try_from(need).ok().filter(|&need| need <= cells.len()).ok_or(Failure::Contradiction)?;
        Ok((!cells.is_empty()).then_some(Clue { at, need, cells }))
    }

    /// The constraints at these cells.
    pub(super) fn clues(&self, cells: &[Cell], budget: &mut Budget) -> Result<Vec<Clue>> {
        budget.spend(30 * cells.len())?;
        let mut clues = Vec::new();
        for &cell in cells {
            if let Some(clue) = self.clue(cell)? {
                clues.push(clue);
            }
        }
        Ok(clues)
    }

    pub(super) fn learn(&mut self, finding: &Finding) {
        finding.safe.each().for_each(|cell| self.cells[cell] = Known::Safe);
        finding.mines.each().for_each(|cell| self.cells[cell] = Known::Mine);
    }

    /// Learns all that single clues decide, and returns the clues that are left.
    pub(super) fn settle(&mut self, budget: &mut Budget) -> Result<Vec<Clue>> {
        self.settle_among(self.grid.cells(), budget)
    }

    /// The same, where the other cells are known to be no clues.
    pub(super) fn settle_among(&mut self, cells: impl Iterator<Item = Cell>, budget: &mut Budget) -> Result<Vec<Clue>> {
        let mut clues: Vec<Clue> = Vec::with_capacity(64);
        budget.spend(25 * cells.size_hint().0)?;
        let mut learnt = false;
        for cell in cells {
            learnt |= self.settle_one(cell, &mut clues)?;
        }
        while std::mem::take(&mut learnt) {
            budget.spend(40 * clues.len())?;
            // Going back and forth follows a chain of deductions in either direction in one pass.
            let fresh = Vec::with_capacity(clues.len());
            for clue in std::mem::replace(&mut clues, fresh).iter().rev() {
                learnt |= self.settle_one(clue.at, &mut clues)?;
            }
        }
        Ok(clues)
    }

    /// The covered cells that single clues prove safe, in order.
    pub(crate) fn plainly_safe(&self, budget: &mut Budget) -> Result<Vec<Cell>> {
        let mut settled = self.clone();
        settled.settle(budget)?;
        Ok(self.grid.cells().filter(|&cell| settled.cells[cell] == Known::Safe).collect())
    }

    #[inline(always)]
    fn settle_one(&mut self, cell: Cell, undecided: &mut Vec<Clue>) -> Result<bool> {
        if !self.is_number(cell) {
            return Ok(false);
        }
        let Some(clue) = self.clue(cell)? else { return Ok(false) };
        let finding = clue.alone();
        match &finding {
            Some(finding) => self.learn(finding),
            None => undecided.push(clue),
        }
        Ok(finding.is_some())
    }
}
