//! How far a board is from the grade asked for.

use super::super::coin_flip_filter::CoinFlipFilter;
use super::super::grader::Grader;
use super::super::no_guess::Search;
use crate::budget::{Budget, Spent};
use crate::rules::{Cell, Logic};

/// How many stalls a board that needs no guess is short of its grade.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance(pub usize);

impl Distance {
    pub const NONE: Self = Self(0);
    /// The first click wins it. It is easy, but dealt only where there is no other easy board.
    pub const WON_AT_ONCE: Self = Self(5);
}

pub struct Judge {
    logic: Logic,
    filter: CoinFlipFilter,
    grader: Grader,
    /// Each spot's row and column.
    places: Vec<(u8, u8)>,
}

impl Judge {
    pub fn new(search: &Search, logic: Logic, first: Cell) -> Self {
        let field = &search.field;
        let mut places = vec![(0, 0); field.span()];
        for cell in field.grid.cells() {
            let (row, col) = field.grid.row_col(cell);
            places[field.spot(cell)] = (row as u8, col as u8);
        }
        Self { logic, filter: CoinFlipFilter::new(field, search.first), grader: Grader::new(field.grid, first), places }
    }

    /// Of the search's current board. It is `None` for one that needs a guess or is too hard.
    pub fn distance(&mut self, search: &Search, budget: &mut Budget) -> Result<Option<Distance>, Spent> {
        let spots = &search.allowed[..search.mines];
        budget.spend(100 + 4 * spots.len() + search.field.span() / 2)?;
        // Single numbers fail sooner than coin flips are found.
        if self.logic != Logic::Easy && self.filter.rejects(spots) {
            return Ok(None);
        }
        let mines = spots.iter().map(|&spot| self.places[spot]).map(|(row, col)| (row.into(), col.into()));
        let grade = self.grader.grade(mines.clone(), self.logic, budget).unwrap_or_default();
        // This tells a spent budget from a position too tangled to count.
        budget.spend(0)?;
        Ok(grade.map(|grade| match self.logic {
            Logic::Easy if self.grader.is_won_by_first_click(mines) => Distance::WON_AT_ONCE,
            wanted if wanted == grade.logic => Distance::NONE,
            Logic::Evil => Distance(3 - grade.deep_stalls + usize::from(grade.logic == Logic::Easy)),
            _ => Distance(1 + usize::from(grade.logic == Logic::Easy)),
        }))
    }
}
