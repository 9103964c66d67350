//! Where the mines are.

use super::{Cell, Grid, Tile, View};
use crate::error::{Error, Result};

/// A board's mines. It always has a safe cell.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Layout {
    grid: Grid,
    mined: Box<[bool]>,
    numbers: Box<[u8]>,
    mines: usize,
}

impl Layout {
    /// Takes one entry a cell, true for a mine.
    pub(crate) fn new(grid: Grid, mined: Vec<bool>) -> Result<Self> {
        let mut numbers = vec![0; grid.area()];
        let mut mines = 0;
        for (cell, &is_mine) in mined.iter().enumerate() {
            if is_mine {
                mines += 1;
                grid.neighbours(cell).for_each(|near| numbers[near] += 1);
            }
        }
        if mines == grid.area() {
            return Err(Error::NoSafeCell);
        }
        Ok(Self { grid, mined: mined.into(), numbers: numbers.into(), mines })
    }

    /// Reads one string a row, with `*` for a mine and `.` for none.
    ///
    /// # Errors
    /// [`Error::BadLayout`] for any other shape or character; [`Error::NoSafeCell`].
    pub fn parse(rows: &[impl AsRef<str>]) -> Result<Self> {
        let read = |symbol| matches!(symbol, b'*' | b'.').then_some(symbol == b'*');
        let (grid, mined) = Grid::parse(rows, read).map_err(|value| Error::BadLayout { value })?;
        Self::new(grid, mined)
    }

    /// The text that [`Self::parse`] reads.
    pub fn to_rows(&self) -> Vec<String> {
        self.grid.draw(&|cell| if self.mined[cell] { '*' } else { '.' })
    }

    /// The board's size.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// How many mines there are.
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// Whether the cell holds a mine.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.mined[cell]
    }

    /// How many of the cell's neighbours are mines.
    #[inline(always)]
    pub fn number(&self, cell: Cell) -> u8 {
        self.numbers[cell]
    }

    pub(crate) fn is_zero(&self, cell: Cell) -> bool {
        !self.is_mine(cell) && self.number(cell) == 0
    }

    /// Whether the cell is a number that touches no zero, so that no flood opens it.
    pub(crate) fn is_lone_number(&self, cell: Cell) -> bool {
        !self.is_mine(cell) && self.number(cell) > 0 && !self.grid.neighbours(cell).any(|near| self.is_zero(near))
    }

    /// Whether it could lie under what the player sees.
    pub fn fits(&self, view: &View) -> bool {
        let agrees = |cell| match view.tile(cell) {
            Tile::Open(number) => !self.is_mine(cell) && self.number(cell) == number,
            _ => true,
        };
        (self.grid, self.mines) == (view.grid(), view.mines()) && self.grid.cells().all(agrees)
    }

    /// One bit a cell, row by row, high bit first.
    pub(crate) fn to_bitmap(&self) -> Vec<u8> {
        let mut bitmap = vec![0; self.grid.area().div_ceil(8)];
        for cell in self.grid.cells() {
            bitmap[cell / 8] |= u8::from(self.mined[cell]) << (7 - cell % 8);
        }
        bitmap
    }

    pub(crate) fn read_bitmap(reader: &mut crate::bytes::Reader, grid: Grid) -> Result<Self> {
        let bitmap = reader.take(grid.area().div_ceil(8))?;
        let mined = grid.cells().map(|cell| bitmap[cell / 8] & (0x80 >> (cell % 8)) != 0);
        Self::new(grid, mined.collect()).map_err(|_| reader.damaged("mines"))
    }
}
