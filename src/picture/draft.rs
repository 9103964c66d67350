//! A board as it is read so far, and how badly its numbers disagree with their neighbours.

use crate::rules::{Cell, Grid};
use crate::solver::{Cut, Side};

/// A glyph that could not be told. It is read as covered, but says nothing of its neighbours.
pub const HIDDEN: u8 = b'x';

/// The costs of what a board cannot show, or seldom does.
const TOO_FEW_MINES: f32 = 6.0;
const WRONG_FLAG: f32 = 2.5;
const UNOPENED_BY_ZERO: f32 = 2.5;

#[derive(Clone)]
pub struct Draft {
    pub grid: Grid,
    /// The sides beyond which there may be mines.
    pub cut: Cut,
    /// `0` to `8`, `#`, `F` or [`HIDDEN`] for each cell.
    pub symbols: Vec<u8>,
}

impl Draft {
    pub fn write(&mut self, cells: &[Cell], symbol: u8) {
        cells.iter().for_each(|&cell| self.symbols[cell] = symbol);
    }

    /// One string a row.
    pub fn rows(&self) -> Vec<String> {
        let shown = |&symbol: &u8| char::from(if symbol == HIDDEN { b'#' } else { symbol });
        self.symbols.chunks(self.grid.cols()).map(|row| row.iter().map(shown).collect()).collect()
    }

    /// The cost of a number's disagreement with its neighbours.
    pub fn clash(&self, cell: Cell) -> f32 {
        match self.symbols[cell] {
            b'0' => UNOPENED_BY_ZERO * (self.count_around(cell, |symbol| matches!(symbol, b'#' | b'F')) as f32).sqrt(),
            number @ b'1'..=b'8' => {
                let wrong_flags =
                    self.count_around(cell, |symbol| symbol == b'F').saturating_sub((number - b'0').into());
                WRONG_FLAG * wrong_flags as f32 + if self.lacks_mines(cell) { TOO_FEW_MINES } else { 0.0 }
            }
            _ => 0.0,
        }
    }

    /// Whether it is a number with too few covered cells around it.
    pub fn lacks_mines(&self, cell: Cell) -> bool {
        let number @ b'1'..=b'8' = self.symbols[cell] else { return false };
        usize::from(number - b'0')
            > self.count_around(cell, |symbol| !symbol.is_ascii_digit()) + self.unseen_beside(cell)
    }

    fn count_around(&self, cell: Cell, counts: impl Fn(u8) -> bool) -> usize {
        self.grid.neighbours(cell).filter(|&near| counts(self.symbols[near])).count()
    }

    pub fn lies_on(&self, cell: Cell, side: Side) -> bool {
        let (row, col) = self.grid.row_col(cell);
        [row == 0, col + 1 == self.grid.cols(), row + 1 == self.grid.rows(), col == 0][side as usize]
    }

    /// How many of a cell's neighbours lie out of view.
    fn unseen_beside(&self, cell: Cell) -> usize {
        let [top, right, bottom, left] =
            Side::ALL.map(|side| usize::from(self.lies_on(cell, side) && !self.cut.has(side)));
        (3 - top - bottom) * (3 - left - right) - 1 - self.grid.neighbours(cell).count()
    }
}
