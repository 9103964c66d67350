//! A deep stall: all that is certain, from every number and the mine total.

use super::bit_board::{BitBoard, Line, MARGIN};
use super::row::Row;
use super::small_frontier::{SmallFrontier, Total};
use crate::budget::Budget;
use crate::error::Result;
use crate::solver::{self, Known, Position};

const STEPS_PER_COPIED_CELL: usize = 10;

impl<R: Row> BitBoard<R> {
    /// Proves all that is certain. Single numbers must have been followed.
    pub fn try_everything(&mut self, small: &mut SmallFrontier, budget: &mut Budget) -> Result<()> {
        if self.try_as_small_frontier(small).is_none() {
            self.steps += STEPS_PER_COPIED_CELL * self.grid.area();
            solver::certain(&self.position(), budget)?.into_iter().for_each(|(cell, _)| self.prove(cell));
        }
        Ok(())
    }

    /// The undecided cells of a line that a number touches.
    fn frontier(&self, at: usize) -> R {
        let lines = &self.lines;
        (lines[at - 1].clues | lines[at].clues | lines[at + 1].clues).spread() & lines[at].undecided()
    }

    /// Numbers the frontier's cells row by row, so that any set of them is one word.
    fn try_as_small_frontier(&mut self, small: &mut SmallFrontier) -> Option<()> {
        let (mut total, mut mines, mut cells) = (Total::default(), 0, 0);
        // The last three lines' frontiers, each with how many cells come before it.
        let mut recent = [(R::default(), 0); 3];
        small.clues.clear();
        for at in MARGIN..=self.board().end {
            let (line, frontier) = (self.lines[at], self.frontier(at));
            recent = [recent[1], recent[2], (frontier, cells)];
            total.mines += line.hidden.count();
            total.interior += (line.undecided() & !frontier).count();
            for place in frontier.places() {
                mines |= u64::from(line.hidden.byte_at(place) & 1).checked_shl(cells as u32)?;
                cells += 1;
            }
            for place in self.lines[at - 1].clues.places() {
                let touched = |&(frontier, before): &(R, usize)| {
                    let run = (1_u64 << (frontier.byte_at(place - 1) & 7).count_ones()) - 1;
                    run.wrapping_shl((before + frontier.count_below(place - 1)) as u32)
                };
                small.clues.push(recent.iter().map(touched).sum());
            }
        }
        let mut doubts = small.doubts(mines, total, &mut self.steps)?;
        for at in self.board() {
            let frontier = self.frontier(at);
            let mut proven = if doubts.interior { R::default() } else { !frontier };
            for place in frontier.places() {
                proven = proven | R::placed(!doubts.frontier as u8 & 1, place);
                doubts.frontier >>= 1;
            }
            self.lines[at].proven = proven;
        }
        Some(())
    }

    /// What a player would know, without the numbers that have nothing left to say.
    fn position(&self) -> Position {
        let mut cells = Vec::with_capacity(self.grid.area());
        for at in self.board() {
            let (line, start) = (&self.lines[at], cells.len());
            cells.resize(start + self.grid.cols(), Known::Safe);
            let mut set = |place: usize, known| cells[start + place - MARGIN] = known;
            line.mines.places().for_each(|place| set(place, Known::Mine));
            line.undecided().places().for_each(|place| set(place, Known::Nothing));
            for place in line.clues.places() {
                let mines = |line: &Line<R>| (line.mines.byte_at(place - 1) & 7).count_ones() as u8;
                set(place, Known::Number(self.lines[at - 1..at + 2].iter().map(mines).sum()));
            }
        }
        Position::new(self.grid, self.lines.iter().map(|line| line.mines.count()).sum(), cells)
    }
}
