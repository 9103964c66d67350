//! Plays a board in rounds, always by the simplest logic that decides a cell, and counts the stalls.

mod bit_board;
mod deep;
mod rounds;
mod row;
mod small_frontier;

use serde::Serialize;
use tsify::Tsify;

use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::rules::{Cell, Grid, Layout, Logic};
use bit_board::{BitBoard, MARGIN, Progress};
pub use rounds::Rounds;
use row::{Row, WideRow};
use small_frontier::SmallFrontier;

/// How hard a board is from one first click.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
pub struct Grade {
    /// What the stalls amount to.
    pub logic: Logic,
    /// How often no single number decided a cell, and two did.
    pub pair_stalls: usize,
    /// How often no two numbers decided a cell either.
    pub deep_stalls: usize,
}

impl Grade {
    fn of(pair_stalls: usize, deep_stalls: usize) -> Self {
        let logic = match (pair_stalls, deep_stalls) {
            (0, 0) => Logic::Easy,
            (_, 0) => Logic::Medium,
            (_, 1 | 2) => Logic::Hard,
            _ => Logic::Evil,
        };
        Self { logic, pair_stalls, deep_stalls }
    }
}

/// A board's grade, or `None` if it needs a guess or the first click is a mine.
///
/// # Errors
/// `TooHard` past the work limit.
pub fn grade(layout: &Layout, first: Cell, budget: &mut Budget) -> Result<Option<Grade>> {
    if layout.is_mine(first) {
        return Ok(None);
    }
    let grid = layout.grid();
    let mines = grid.cells().filter(|&cell| layout.is_mine(cell)).map(|cell| grid.row_col(cell));
    Grader::new(grid, first).grade(mines, Logic::Evil, budget)
}

/// Grades board after board of one size, from one first click that is safe on each. Mines are rows and columns.
pub struct Grader {
    bit_board: AnySheet,
    first: Cell,
    small: SmallFrontier,
}

enum AnySheet {
    Narrow(BitBoard<u64>),
    Wide(BitBoard<WideRow>),
}

impl Grader {
    pub fn new(grid: Grid, first: Cell) -> Self {
        let is_narrow = grid.cols() + MARGIN <= 64;
        let bit_board =
            if is_narrow { AnySheet::Narrow(BitBoard::new(grid)) } else { AnySheet::Wide(BitBoard::new(grid)) };
        Self { bit_board, first, small: SmallFrontier::default() }
    }

    /// Gives `None` as soon as the board needs a guess or is harder than `limit`.
    pub fn grade(
        &mut self,
        mines: impl Iterator<Item = (usize, usize)>,
        limit: Logic,
        budget: &mut Budget,
    ) -> Result<Option<Grade>> {
        match &mut self.bit_board {
            AnySheet::Narrow(bit_board) => {
                bit_board.start(mines, &[self.first]).play_rounds(limit, &mut self.small, budget)
            }
            AnySheet::Wide(bit_board) => {
                bit_board.start(mines, &[self.first]).play_rounds(limit, &mut self.small, budget)
            }
        }
    }

    pub fn is_won_by_first_click(&mut self, mines: impl Iterator<Item = (usize, usize)>) -> bool {
        match &mut self.bit_board {
            AnySheet::Narrow(bit_board) => bit_board.start(mines, &[self.first]).is_won_by_flood(),
            AnySheet::Wide(bit_board) => bit_board.start(mines, &[self.first]).is_won_by_flood(),
        }
    }
}

impl<R: Row> BitBoard<R> {
    fn play_rounds(&mut self, limit: Logic, small: &mut SmallFrontier, budget: &mut Budget) -> Result<Option<Grade>> {
        let (mut pair_stalls, mut deep_stalls) = (0, 0);
        let is_cleared = loop {
            self.follow_single_numbers(true);
            self.pay(budget)?;
            if self.is_cleared() {
                break true;
            }
            if limit == Logic::Easy {
                break false;
            }
            self.try_pairs();
            if self.apply_proven() != Progress::None {
                pair_stalls += 1;
                continue;
            }
            deep_stalls += 1;
            if Grade::of(pair_stalls, deep_stalls).logic > limit {
                break false;
            }
            self.try_everything(small, budget)?;
            if self.apply_proven() != Progress::Opened {
                break false;
            }
        };
        self.pay(budget)?;
        Ok(is_cleared.then(|| Grade::of(pair_stalls, deep_stalls)))
    }

    fn is_won_by_flood(&mut self) -> bool {
        self.follow_single_numbers(false);
        self.is_all_open()
    }

    fn pay(&mut self, budget: &mut Budget) -> Result<()> {
        budget.spend(std::mem::take(&mut self.steps)).map_err(|_| Error::TooHard)
    }
}
