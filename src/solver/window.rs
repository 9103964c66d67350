//! The part of a board that is in view.
//!
//! Beyond each cut side the solver adds a margin of one covered cell, which is as far as a number reaches. Any board
//! that goes on from the view fills that margin in some way, so what holds for every filling holds for the board.

use serde::Serialize;
use tsify::Tsify;

use crate::rules::{Cell, Grid};

/// One side of a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

impl Side {
    /// Clockwise from the top.
    pub const ALL: [Self; 4] = [Self::Top, Self::Right, Self::Bottom, Self::Left];

    /// As they are written in an attribute or a link.
    pub const NAMES: [&str; 4] = ["top", "right", "bottom", "left"];

    /// The side that has this name.
    pub fn named(name: &str) -> Option<Self> {
        let index = Self::NAMES.iter().position(|&known| known == name)?;
        Some(Self::ALL[index])
    }
}

/// The sides beyond which a board goes on unseen.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cut(u8);

impl Cut {
    /// Whether the board goes on beyond this side.
    pub fn has(self, side: Side) -> bool {
        self.0 >> side as u8 & 1 == 1
    }

    /// Whether the whole board is in view.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Clockwise from the top.
    pub fn sides(self) -> Vec<Side> {
        Side::ALL.into_iter().filter(|&side| self.has(side)).collect()
    }

    fn margin(self, side: Side) -> usize {
        self.has(side).into()
    }
}

impl FromIterator<Side> for Cut {
    fn from_iter<Sides: IntoIterator<Item = Side>>(sides: Sides) -> Self {
        Self(sides.into_iter().fold(0, |bits, side| bits | 1 << side as u8))
    }
}

/// Converts between the cells in view and the solver's, which include the margin.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Window {
    /// The size of what is in view.
    pub view: Grid,
    /// Where the margin lies.
    pub cut: Cut,
}

impl Window {
    /// A board that is all in view.
    pub fn whole(view: Grid) -> Self {
        Self { view, cut: Cut::default() }
    }

    /// The size with the margin.
    pub fn grid(self) -> Grid {
        let margin = |side| self.cut.margin(side);
        self.view.grown(margin(Side::Top) + margin(Side::Bottom), margin(Side::Left) + margin(Side::Right))
    }

    /// The solver's cell for one of [`Self::view`].
    pub fn cell(self, seen: Cell) -> Cell {
        let (row, col) = self.view.row_col(seen);
        (row + self.cut.margin(Side::Top)) * self.grid().cols() + col + self.cut.margin(Side::Left)
    }

    /// The row and column of one of the solver's cells, counted from the view's corner. The margin starts at -1.
    pub fn place(self, cell: Cell) -> (isize, isize) {
        let (row, col) = self.grid().row_col(cell);
        (row as isize - self.cut.margin(Side::Top) as isize, col as isize - self.cut.margin(Side::Left) as isize)
    }

    /// Whether one of the solver's cells is in view.
    pub fn shows(self, cell: Cell) -> bool {
        let (row, col) = self.place(cell);
        (0..self.view.rows() as isize).contains(&row) && (0..self.view.cols() as isize).contains(&col)
    }
}
