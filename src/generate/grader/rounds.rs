//! The rounds of a small board that starts partly open. Unlike a grade, this also counts those of single numbers.

use super::bit_board::{BitBoard, Progress};
use super::small_frontier::SmallFrontier;
use crate::budget::Budget;
use crate::error::Result;
use crate::rules::{Cell, Layout};

/// How a board goes when each round applies all that the simplest logic decides.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Rounds {
    /// How many opened a cell by one number, or by the counter alone.
    pub routine: usize,
    /// As in a grade.
    pub pair_stalls: usize,
    /// As in a grade.
    pub deep_stalls: usize,
    /// How many safe cells logic cannot reach.
    pub out_of_reach: usize,
}

impl Rounds {
    /// A row of the layout must fit a word, with its margin.
    pub(crate) fn count(layout: &Layout, open: &[Cell], budget: &mut Budget) -> Result<Self> {
        let grid = layout.grid();
        let mines = grid.cells().filter(|&cell| layout.is_mine(cell)).map(|cell| grid.row_col(cell));
        let mut bit_board = BitBoard::<u64>::new(grid);
        bit_board.start(mines, open);
        let mut small = SmallFrontier::default();
        let mut rounds = Self::default();
        while !bit_board.is_cleared() {
            bit_board.try_single_numbers();
            let progress = bit_board.apply_proven();
            rounds.routine += usize::from(progress == Progress::Opened);
            if progress != Progress::None {
                continue;
            }
            bit_board.try_pairs();
            if bit_board.apply_proven() != Progress::None {
                rounds.pair_stalls += 1;
                continue;
            }
            bit_board.try_everything(&mut small, budget)?;
            if bit_board.apply_proven() != Progress::Opened {
                rounds.out_of_reach = bit_board.lines.iter().map(|line| line.safe.count_ones() as usize).sum();
                return Ok(rounds);
            }
            rounds.deep_stalls += 1;
        }
        // The counter opens whatever is left.
        rounds.routine += usize::from(!bit_board.is_all_open());
        Ok(rounds)
    }
}
