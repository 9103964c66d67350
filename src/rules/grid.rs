//! A board's size, its cells and their neighbours.

use crate::bytes::Reader;
use crate::error::{Error, Result};

/// A cell's index on its grid, row by row.
pub type Cell = usize;

/// A validated board size.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid {
    rows: u16,
    cols: u16,
}

impl Grid {
    /// The longest side of a board.
    pub const MAX_SIDE: usize = 255;

    /// # Errors
    /// [`Error::BadNumber`] unless both sides are from 1 to [`Self::MAX_SIDE`].
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        let side = |name, length: usize| match u8::try_from(length) {
            Ok(length @ 1..) => Ok(length.into()),
            _ => Err(Self::bad_side(name, length.to_string())),
        };
        Ok(Self { rows: side("rows", rows)?, cols: side("cols", cols)? })
    }

    /// A grid with more rows and columns, for the solver's margin. Only this one may pass [`Self::MAX_SIDE`].
    pub(crate) fn grown(self, rows: usize, cols: usize) -> Self {
        Self { rows: self.rows + rows as u16, cols: self.cols + cols as u16 }
    }

    /// Reads a byte of rows, then a byte of columns.
    pub(crate) fn read(reader: &mut Reader) -> Result<Self> {
        Self::new(reader.number(1)?, reader.number(1)?).map_err(|_| reader.damaged("size"))
    }

    pub(crate) fn bad_side(name: &'static str, value: String) -> Error {
        Error::BadNumber { name, min: 1, max: Self::MAX_SIDE, value }
    }

    /// The height.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The width.
    pub fn cols(self) -> usize {
        self.cols.into()
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        self.rows() * self.cols()
    }

    /// Every cell, row by row.
    pub fn cells(self) -> std::ops::Range<Cell> {
        0..self.area()
    }

    /// The cell at a row and column counted from 0.
    ///
    /// # Errors
    /// [`Error::OffBoard`] where there is none.
    pub fn cell(self, row: usize, col: usize) -> Result<Cell> {
        for (name, index, length) in [("row", row, self.rows()), ("col", col, self.cols())] {
            if index >= length {
                return Err(Error::OffBoard { name, max: length - 1, value: index.to_string() });
            }
        }
        Ok(row * self.cols() + col)
    }

    /// A cell's row and column.
    pub fn row_col(self, cell: Cell) -> (usize, usize) {
        (cell / self.cols(), cell % self.cols())
    }

    /// How many steps, straight or diagonal, lie between two cells.
    pub fn distance(self, one: Cell, other: Cell) -> usize {
        let ((row, col), (other_row, other_col)) = (self.row_col(one), self.row_col(other));
        row.abs_diff(other_row).max(col.abs_diff(other_col))
    }

    /// The up to eight cells that touch this one, row by row.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        Neighbours { directions: self.directions(cell), corner: cell.wrapping_sub(self.cols() + 1), cols: self.cols() }
    }

    /// The cells up to `reach` rows and columns away, this one included.
    pub(crate) fn around(self, cell: Cell, reach: usize) -> Vec<Cell> {
        let (row, col) = self.row_col(cell);
        let mut cells = Vec::with_capacity(25);
        for near_row in row.saturating_sub(reach)..(row + reach + 1).min(self.rows()) {
            for near_col in col.saturating_sub(reach)..(col + reach + 1).min(self.cols()) {
                cells.push(near_row * self.cols() + near_col);
            }
        }
        cells
    }

    /// A bit for each neighbour that is on the board: four bits to each of the three rows.
    fn directions(self, cell: Cell) -> u32 {
        let (row, col) = self.row_col(cell);
        let unless = |at_edge: bool, lost: u32| if at_edge { !lost } else { !0 };
        0x757
            & unless(row == 0, 0x007)
            & unless(row + 1 == self.rows(), 0x700)
            & unless(col == 0, 0x111)
            & unless(col + 1 == self.cols(), 0x444)
    }

    /// One string a row, with the ASCII character that `symbol` gives for each cell.
    pub(crate) fn draw(self, symbol: &dyn Fn(Cell) -> char) -> Vec<String> {
        let (mut lines, mut cell) = (Vec::new(), 0);
        while cell < self.area() {
            let mut line = vec![0; self.cols()];
            for byte in &mut line {
                *byte = symbol(cell) as u8;
                cell += 1;
            }
            lines.push(String::from_utf8(line).unwrap_or_default());
        }
        lines
    }

    /// Reads one string a row. `read` gives a cell's value, or `None` for a foreign character.
    /// The error describes the offending input.
    pub(crate) fn parse<T>(rows: &[impl AsRef<str>], read: fn(u8) -> Option<T>) -> Result<(Self, Vec<T>), String> {
        let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
        let grid = Self::new(rows.len(), width).map_err(|_| format!("{} × {width}", rows.len()))?;
        let mut cells = Vec::with_capacity(grid.area());
        for row in rows {
            let (row, before) = (row.as_ref(), cells.len());
            cells.extend(row.bytes().take(width).map_while(read));
            if row.len() != width || cells.len() != before + width {
                return Err(crate::error::quote(row));
            }
        }
        Ok((grid, cells))
    }
}

/// Its own type, so that `next` is inlined even when compiling for size: it is in every hot loop.
#[derive(Clone)]
struct Neighbours {
    directions: u32,
    /// The cell above and to the left, wrapped around where there is none.
    corner: Cell,
    cols: usize,
}

impl Iterator for Neighbours {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        if self.directions == 0 {
            return None;
        }
        let direction = self.directions.trailing_zeros() as usize;
        self.directions &= self.directions - 1;
        Some(self.corner.wrapping_add(direction / 4 * self.cols + direction % 4))
    }
}
