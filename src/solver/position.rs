//! What the solver is allowed to know.

use super::window::{Cut, Window};
use crate::error::{Error, Result};
use crate::rules::{Cell, Grid, Tile, View};

/// What is known of one cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Known {
    /// Covered, and could be either.
    Nothing,
    /// Covered, and proven to be a mine.
    Mine,
    /// Covered, and proven to be safe.
    Safe,
    /// Open, with this number.
    Number(u8),
}

/// The open numbers and the mine total. It has no way to hold a secret, so the solver cannot cheat.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Position {
    /// It includes the margin beyond each cut side.
    pub(crate) grid: Grid,
    window: Window,
    pub(crate) mines: usize,
    /// Without it `mines` says nothing, and only the numbers count.
    pub(crate) has_total: bool,
    pub(crate) cells: Box<[Known]>,
}

impl Position {
    pub(crate) fn new(grid: Grid, mines: usize, cells: Vec<Known>) -> Self {
        Self { grid, window: Window::whole(grid), mines, has_total: true, cells: cells.into() }
    }

    /// Reads one string a row: `0` to `8` for open cells, and `#`, `F` or `?` for covered ones.
    ///
    /// # Errors
    /// [`Error::BadCells`] or [`Error::BadTotal`].
    pub fn parse(rows: &[impl AsRef<str>], mines: usize) -> Result<Self> {
        let read = |symbol| match symbol {
            b'#' | b'F' | b'?' => Some(Known::Nothing),
            b'0'..=b'8' => Some(Known::Number(symbol - b'0')),
            _ => None,
        };
        let (grid, cells) = Grid::parse(rows, read).map_err(|value| Error::BadCells { value })?;
        Ok(Self::new(grid, mines, cells))
    }

    /// The numbers that a player sees. Flags are not trusted.
    pub fn of(view: &View) -> Self {
        let known = |cell| match view.tile(cell) {
            Tile::Open(number) => Known::Number(number),
            _ => Known::Nothing,
        };
        Self::new(view.grid(), view.mines(), view.grid().cells().map(known).collect())
    }

    /// The same numbers, with any number of mines. Its odds then tell only what is certain.
    #[must_use]
    pub fn without_total(self) -> Self {
        Self { has_total: false, ..self }
    }

    /// The same numbers as part of a larger board, which has no total. Cells are then those of [`Window::grid`].
    #[must_use]
    pub fn cut_off(self, cut: Cut) -> Self {
        let window = Window { view: self.window.view, cut };
        let mut cells = vec![Known::Nothing; window.grid().area()];
        for seen in window.view.cells() {
            cells[window.cell(seen)] = self.cells[self.window.cell(seen)];
        }
        Self { grid: window.grid(), window, mines: 0, has_total: false, cells: cells.into() }
    }

    /// Which of its cells are in view.
    pub fn window(&self) -> Window {
        self.window
    }

    /// The board's size, with the margin if it is cut off.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// How many cells are open.
    pub fn opened(&self) -> usize {
        self.grid.cells().filter(|&cell| self.is_number(cell)).count()
    }

    pub(crate) fn is_number(&self, cell: Cell) -> bool {
        matches!(self.cells[cell], Known::Number(_))
    }

    /// Whether it is undecided, and no number touches it.
    pub(crate) fn is_unseen(&self, cell: Cell) -> bool {
        self.is_unknown(cell) && !self.grid.neighbours(cell).any(|near| self.is_number(near))
    }

    pub(crate) fn is_unknown(&self, cell: Cell) -> bool {
        self.cells[cell] == Known::Nothing
    }

    /// The same position, with these cells taken to be mines, or to be safe.
    #[must_use]
    pub fn supposing(&self, cells: &[Cell], is_mine: bool) -> Self {
        let mut supposed = self.clone();
        cells.iter().for_each(|&cell| supposed.cells[cell] = if is_mine { Known::Mine } else { Known::Safe });
        supposed
    }

    /// Decides the cells whose chance is 0 or 1. Returns every covered safe cell, and whether any cell was new.
    pub(super) fn learn_certain(&mut self, chance: &[f64]) -> (Vec<Cell>, bool) {
        let (mut safe, mut has_learnt) = (Vec::new(), false);
        for (cell, (fact, &chance)) in self.cells.iter_mut().zip(chance).enumerate() {
            if *fact == Known::Nothing && (chance == 0.0 || chance == 1.0) {
                (*fact, has_learnt) = (if chance == 0.0 { Known::Safe } else { Known::Mine }, true);
            }
            if *fact == Known::Safe {
                safe.push(cell);
            }
        }
        (safe, has_learnt)
    }
}
