//! The field's rules taken one kind at a time, as a grade counts them.

use super::{Field, IN_UNPAIRED, OPEN, Spot};
use crate::solver::{Known, Position};

impl Field {
    /// Applies all that single clues decide. Returns whether the board is cleared, if need be by the counter.
    pub fn follow_single_clues(&mut self) -> bool {
        self.try_alone(true);
        self.unsettled[0] == 0 || self.unsettled[1] == 0
    }

    /// The first click's flood marks no mines, so the clues around it are tried alone once more.
    pub fn wake_after_flood(&mut self) {
        for index in 0..self.unpaired.len() {
            self.wake(self.unpaired[index]);
        }
    }

    /// Applies all that any two clues decide as the field stands, and nothing that follows from it. Returns whether
    /// they decide a cell. Single clues must have been followed.
    pub fn apply_pairs_at_once(&mut self, proven: &mut Vec<(Spot, u32)>) -> bool {
        proven.clear();
        // A pair of clues that have not changed since the last call was applied then.
        while let Some(clue) = self.unpaired.pop() {
            self.spots[clue] &= !IN_UNPAIRED;
            let window = self.window(clue);
            if window == [0, 0] {
                continue;
            }
            for row in 0..5 {
                for col in 0..5 {
                    if let Some(pair) = self.proven_by_pair(clue, window, row, col) {
                        proven.extend(pair);
                    }
                }
            }
        }
        for &(clue, cells) in proven.iter() {
            let [safe, mines] = self.window(clue);
            self.settle_window(clue, cells & (safe | mines));
        }
        !proven.is_empty()
    }

    /// As [`Self::position`], without the numbers that have nothing left to say, which is faster to count.
    pub fn frontier(&self, mines: usize) -> Position {
        let mut cells = Vec::with_capacity(self.grid.area());
        for row in 0..self.grid.rows() {
            let left = self.spot(row * self.grid.cols());
            cells.extend((left..left + self.grid.cols()).map(|spot| match self.spots[spot] & OPEN {
                0 if self.is_unsettled(spot) => Known::Nothing,
                0 => Known::Mine,
                _ if self.window(spot) == [0, 0] => Known::Safe,
                _ => Known::Number(self.number(spot)),
            }));
        }
        Position { grid: self.grid, mines, cells: cells.into() }
    }
}
