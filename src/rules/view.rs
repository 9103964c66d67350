//! What the player sees.

use std::ops::Range;

use super::{Cell, Grid};

/// How one cell looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tile {
    /// Shut and unmarked.
    Covered,
    /// Shut and flagged.
    Flag,
    /// Shut, with a question mark.
    Question,
    /// Open, with its number of neighbouring mines.
    Open(u8),
    /// After the end: a mine without a flag.
    Mine,
    /// After a loss: a mine that was opened.
    Exploded,
    /// After a loss: a flag on a safe cell.
    WrongFlag,
}

impl Tile {
    /// The tile's character in a board state.
    #[inline(always)]
    pub fn symbol(self) -> char {
        match self {
            Self::Covered => '#',
            Self::Flag => 'F',
            Self::Question => '?',
            Self::Open(number) => char::from(b'0' + number),
            Self::Mine => '*',
            Self::Exploded => 'X',
            Self::WrongFlag => '!',
        }
    }

    /// Whether a reveal would open it. A question mark does not protect a cell.
    #[inline(always)]
    pub fn can_open(self) -> bool {
        matches!(self, Self::Covered | Self::Question)
    }

    /// Whether it shows a number.
    #[inline(always)]
    pub fn is_open(self) -> bool {
        matches!(self, Self::Open(_))
    }
}

/// The visible board. It tells nothing about a covered cell until the game ends.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct View {
    grid: Grid,
    mines: usize,
    tiles: Box<[Tile]>,
    flags: usize,
    opened: usize,
}

impl View {
    pub(crate) fn covered(grid: Grid, mines: usize) -> Self {
        Self { grid, mines, tiles: vec![Tile::Covered; grid.area()].into(), flags: 0, opened: 0 }
    }

    /// The board's size.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// How many mines the board holds.
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// How many flags stand, right or wrong.
    pub fn flags(&self) -> usize {
        self.flags
    }

    /// How many safe cells are open.
    pub fn opened(&self) -> usize {
        self.opened
    }

    /// How a cell looks.
    #[inline(always)]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell]
    }

    /// One string a row and one [`Tile::symbol`] a cell.
    pub fn to_rows(&self) -> Vec<String> {
        self.grid.draw(&|cell| self.tiles[cell].symbol())
    }

    /// Some of [`Self::to_rows`], with a line break between them.
    ///
    /// # Panics
    /// If a row is not one of the grid's.
    pub fn to_lines(&self, rows: Range<usize>) -> String {
        let cols = self.grid.cols();
        let mut text = vec![b'\n'; (rows.len() * (cols + 1)).saturating_sub(1)];
        for (line, row) in rows.enumerate() {
            for col in 0..cols {
                text[line * (cols + 1) + col] = self.tiles[row * cols + col].symbol() as u8;
            }
        }
        String::from_utf8(text).unwrap_or_default()
    }

    /// Opens a cell that [can open](Tile::can_open) and returns its old tile. A flood's quick [`Self::replace`].
    #[inline(always)]
    pub(crate) fn open(&mut self, cell: Cell, number: u8) -> Tile {
        self.opened += 1;
        std::mem::replace(&mut self.tiles[cell], Tile::Open(number))
    }

    /// Changes a tile and returns the old one. The counts follow the tiles, never the clicks.
    pub(crate) fn replace(&mut self, cell: Cell, tile: Tile) -> Tile {
        let old = std::mem::replace(&mut self.tiles[cell], tile);
        let flags = |tile| usize::from(matches!(tile, Tile::Flag | Tile::WrongFlag));
        self.flags = self.flags + flags(tile) - flags(old);
        self.opened = self.opened + usize::from(tile.is_open()) - usize::from(old.is_open());
        old
    }
}
