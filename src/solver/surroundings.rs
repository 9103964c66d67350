//! The part of a large board around one cell. Most moves are proven there, in a time that the board's size does not affect.

use std::ops::Range;

use super::position::{Known, Position};
use crate::rules::{Cell, Grid, Tile, View};

/// The most rows and columns. The three levels fit whole.
const SIDE: usize = 30;

/// Whatever it proves holds on the whole board. The reverse is not true: it has no total, and no numbers farther off.
pub struct Surroundings {
    /// In cells of its own.
    pub position: Position,
    board: Grid,
    top: usize,
    left: usize,
}

impl Surroundings {
    /// `None` where they would be the whole board.
    pub fn of(view: &View, centre: Cell) -> Option<Self> {
        let board = view.grid();
        let (row, col) = board.row_col(centre);
        let rows = span_around(row, board.rows());
        let cols = span_around(col, board.cols());
        let grid = Grid::new(rows.len(), cols.len()).ok().filter(|&grid| grid != board)?;
        let known = |own_cell| {
            let (down, right) = grid.row_col(own_cell);
            let cell = (rows.start + down) * board.cols() + cols.start + right;
            let has_all_neighbours = !is_cut_at(&rows, down, board.rows()) && !is_cut_at(&cols, right, board.cols());
            match view.tile(cell) {
                Tile::Open(number) if has_all_neighbours => Known::Number(number),
                Tile::Open(_) => Known::Safe,
                _ => Known::Nothing,
            }
        };
        let position = Position::new(grid, 0, grid.cells().map(known).collect()).without_total();
        Some(Self { position, board, top: rows.start, left: cols.start })
    }

    /// The board's cell for one of its own.
    pub fn on_board(&self, own_cell: Cell) -> Cell {
        let (down, right) = self.position.grid.row_col(own_cell);
        (self.top + down) * self.board.cols() + self.left + right
    }
}

/// The rows or columns around one, shifted where the board ends.
fn span_around(index: usize, length: usize) -> Range<usize> {
    let start = index.saturating_sub(SIDE / 2).min(length.saturating_sub(SIDE));
    start..length.min(start + SIDE)
}

/// Whether the board goes on beyond this row or column of a span.
fn is_cut_at(span: &Range<usize>, offset: usize, length: usize) -> bool {
    (offset == 0 && span.start > 0) || (offset + 1 == span.len() && span.end < length)
}
