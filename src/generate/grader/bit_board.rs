//! A board being graded, as rows of bits, with the rules for one number and for two.
//!
//! As in `Field`, the rules look at the hidden mines, and hold exactly when a player's arithmetic would. Unlike it,
//! this decides a whole row at once and lays a board in next to no time, which suits trying thousands of them.

use std::ops::Range;

use super::row::Row;
use crate::rules::{Cell, Grid};

/// The empty rows and columns around the board, which spare every test for an edge.
pub const MARGIN: usize = 3;

const STEPS_PER_ROW: usize = 4;
const STEPS_PER_PAIRED_CLUE: usize = 40;

#[derive(Clone, Copy, Default)]
pub struct Line<R> {
    /// Every mine.
    pub mines: R,
    /// The undecided mines.
    pub hidden: R,
    /// The undecided safe cells.
    pub safe: R,
    /// The open cells that may still touch an undecided one.
    pub clues: R,
    /// The cells that were undecided when pairs were last tried.
    paired: R,
    /// What the stall under way has decided so far.
    pub proven: R,
}

impl<R: Row> Line<R> {
    pub fn undecided(&self) -> R {
        self.hidden | self.safe
    }

    /// Opens the undecided safe cells among these, and marks the mines.
    fn decide(&mut self, cells: R) {
        self.clues = self.clues | self.safe & cells;
        self.safe = self.safe & !cells;
        self.hidden = self.hidden & !cells;
    }
}

/// The most that a stall came to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    None,
    Marked,
    Opened,
}

pub struct BitBoard<R> {
    pub grid: Grid,
    pub lines: Box<[Line<R>]>,
    /// Every cell of one row.
    whole: R,
    /// The lines whose clues are still to be tried alone.
    changed: Range<usize>,
    /// The work done and not yet paid for.
    pub steps: usize,
}

impl<R: Row> BitBoard<R> {
    pub fn new(grid: Grid) -> Self {
        let whole = (0..grid.cols()).fold(R::default(), |row, col| row | R::placed(1, MARGIN + col));
        Self { grid, lines: vec![Line::default(); grid.rows() + 2 * MARGIN].into(), whole, changed: 0..0, steps: 0 }
    }

    /// The lines that hold the board.
    pub fn board(&self) -> Range<usize> {
        MARGIN..MARGIN + self.grid.rows()
    }

    /// Lays mines at these rows and columns, and opens the first cells.
    pub fn start(&mut self, mines: impl Iterator<Item = (usize, usize)>, open: &[Cell]) -> &mut Self {
        self.lines.iter_mut().for_each(|line| line.mines = R::default());
        for (row, col) in mines {
            let line = &mut self.lines[MARGIN + row];
            line.mines = line.mines | R::placed(1, MARGIN + col);
            self.steps += 2 * R::COST;
        }
        for at in self.board() {
            let mines = self.lines[at].mines;
            self.lines[at] =
                Line { mines, hidden: mines, safe: self.whole & !mines, paired: self.whole, ..Line::default() };
        }
        open.iter().for_each(|&cell| self.prove(cell));
        self.apply_proven();
        self
    }

    pub fn prove(&mut self, cell: Cell) {
        let (row, col) = self.grid.row_col(cell);
        let line = &mut self.lines[MARGIN + row];
        line.proven = line.proven | R::placed(1, MARGIN + col);
    }

    /// Ends a stall, by applying at once all that it has proven.
    pub fn apply_proven(&mut self) -> Progress {
        let (mut progress, mut top, mut bottom) = (Progress::None, usize::MAX, 0);
        for (at, line) in self.lines.iter_mut().enumerate() {
            let proven = std::mem::take(&mut line.proven) & line.undecided();
            if !proven.is_empty() {
                let opens = !(proven & line.safe).is_empty();
                progress = progress.max(if opens { Progress::Opened } else { Progress::Marked });
                line.decide(proven);
                (top, bottom) = (top.min(at - 1), at + 2);
            }
        }
        self.changed = top..bottom;
        self.steps += 3 * STEPS_PER_ROW * R::COST * self.lines.len();
        progress
    }

    /// Applies single numbers until none decides a cell. Without `marks_mines`, that is a click's flood.
    pub fn follow_single_numbers(&mut self, marks_mines: bool) {
        while !self.changed.is_empty() {
            let (mut top, mut bottom) = (usize::MAX, 0);
            let lines = self.changed.start.max(MARGIN)..self.changed.end.min(self.board().end);
            self.steps += STEPS_PER_ROW * R::COST * lines.len();
            for at in lines {
                let [above, line, below] = &mut self.lines[at - 1..at + 2] else { unreachable!() };
                let near_mine = (above.hidden | line.hidden | below.hidden).spread();
                let near_safe = (above.safe | line.safe | below.safe).spread();
                let undecisive = if marks_mines { near_mine & near_safe } else { near_mine };
                let decided = (line.clues & !undecisive).spread();
                if !decided.is_empty() {
                    line.clues = line.clues & undecisive;
                    [above, line, below].into_iter().for_each(|line| line.decide(decided));
                    (top, bottom) = (top.min(at - 2), at + 3);
                    self.steps += 2 * STEPS_PER_ROW * R::COST;
                }
            }
            self.changed = top..bottom;
        }
    }

    /// Proves all that single numbers decide now, and nothing that follows from it.
    pub fn try_single_numbers(&mut self) {
        for at in self.board() {
            let near = &mut self.lines[at - 1..at + 2];
            let around = |part: fn(&Line<R>) -> R| (part(&near[0]) | part(&near[1]) | part(&near[2])).spread();
            let undecisive = around(|line| line.hidden) & around(|line| line.safe);
            let decided = (near[1].clues & !undecisive).spread();
            near[1].clues = near[1].clues & undecisive;
            near.iter_mut().for_each(|line| line.proven = line.proven | decided);
        }
    }

    pub fn is_all_open(&self) -> bool {
        self.lines.iter().all(|line| line.safe.is_empty())
    }

    /// Whether the game is won, or the counter alone would win it.
    pub fn is_cleared(&self) -> bool {
        self.is_all_open() || self.lines.iter().all(|line| line.hidden.is_empty())
    }

    /// Proves all that any two numbers decide. Single numbers must have been followed.
    pub fn try_pairs(&mut self) {
        for at in self.board() {
            // Where nothing has changed since the last try, there is nothing new to find.
            let lines = &mut self.lines[at - 1..at + 4];
            let changed = lines.iter().fold(R::default(), |changed, line| changed | line.paired & !line.undecided());
            for place in (lines[1].clues & changed.spread().spread().spread()).places() {
                Self::pair_with_later_clues(lines, place - 3);
                self.steps += STEPS_PER_PAIRED_CLUE * R::COST;
            }
        }
        self.lines.iter_mut().for_each(|line| line.paired = line.undecided());
        self.steps += 5 * STEPS_PER_ROW * R::COST * self.lines.len();
    }

    /// Two numbers decide their own cells when one's are all mines and the other's are all safe. Both fit on a patch
    /// of five lines from column `left`, a byte a line, where the first is in the second line's fourth column.
    fn pair_with_later_clues(lines: &mut [Line<R>], left: usize) {
        const FIRST: usize = 8 + 3;
        const LATER_WITHIN_TWO: u64 = 0x3e_3e_30_00;
        let window = |middle: usize| 0x07_07_07_u64 << (middle - 9);
        let patch = |part: fn(&Line<R>) -> R| {
            lines.iter().rev().fold(0, |patch, line| patch << 8 | u64::from(part(line).byte_at(left)))
        };
        let (hidden, safe) = (patch(|line| line.hidden), patch(|line| line.safe));
        let mut proven = 0;
        for other in (patch(|line| line.clues) & LATER_WITHIN_TWO).places() {
            let (ours, theirs) = (window(FIRST) & !window(other), window(other) & !window(FIRST));
            if safe & ours | hidden & theirs == 0 || hidden & ours | safe & theirs == 0 {
                proven |= ours | theirs;
            }
        }
        if proven & (hidden | safe) != 0 {
            for (line, cells) in lines.iter_mut().zip(proven.to_le_bytes()) {
                line.proven = line.proven | R::placed(cells, left);
            }
        }
    }
}
