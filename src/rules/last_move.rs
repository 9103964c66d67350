//! What the last move did, for those who replay or measure a game.

use super::{Board, Cell, Move, MoveKind, Tile, View};

impl Move {
    /// For a move that has just changed the board: whether it flagged the neighbours of its cell.
    pub(crate) fn is_flag_chord(self, view: &View) -> bool {
        self.kind == MoveKind::Flag && view.tile(self.cell).is_open()
    }
}

impl Board {
    /// The cells that the last move changed.
    pub fn last_changed(&self) -> impl Iterator<Item = Cell> {
        self.last_changes().iter().map(|&(cell, _)| cell.into())
    }

    /// The cells on which the last move put a flag.
    pub fn last_flagged(&self) -> Vec<Cell> {
        self.last_changed().filter(|&cell| self.view().tile(cell) == Tile::Flag).collect()
    }
}
