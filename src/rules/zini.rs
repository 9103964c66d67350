//! ZiNi: the clicks of a greedy player who knows the mines, and chords wherever that costs no more than clicking.
//!
//! A unit is one click of the 3BV: an opening, or a number that touches no zero. A number's premium is the units that
//! a chord on it would solve, less the clicks that this takes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Board, Cell, Layout, Move, Tile};

/// `opening_of` names, for each zero, one cell of its opening.
pub fn count_clicks(layout: &Layout, opening_of: &[Option<Cell>]) -> usize {
    let grid = layout.grid();
    let unit_of = grid.cells().map(|cell| opening_of[cell].or(layout.is_lone_number(cell).then_some(cell))).collect();
    let board = Board::new(grid, layout.mines());
    let mut player = Player { layout, unit_of, board, offers: BinaryHeap::new(), clicks: 0 };
    player.offer(grid.cells());
    let mut by_column = (0..grid.cols()).flat_map(|col| (col..grid.area()).step_by(grid.cols()));
    loop {
        if let Some(number) = player.take_best_offer() {
            player.chord(number);
        } else if let Some(cell) = by_column.find(|&cell| player.unsolved_unit(cell).is_some()) {
            player.click(Move::reveal(cell));
        } else {
            return player.clicks;
        }
    }
}

/// A premium, then the column and the cell, so that ties go to the lowest column and then the lowest row.
type Offer = (usize, Reverse<(usize, Cell)>);

struct Player<'a> {
    layout: &'a Layout,
    unit_of: Vec<Option<Cell>>,
    board: Board,
    /// Every chord worth making. A cell is offered again when its surroundings change, and outdated offers are dropped
    /// as they come up, so no click searches the whole board.
    offers: BinaryHeap<Offer>,
    clicks: usize,
}

impl Player<'_> {
    fn is_covered(&self, cell: Cell) -> bool {
        self.board.view().tile(cell) == Tile::Covered
    }

    fn unsolved_unit(&self, cell: Cell) -> Option<Cell> {
        self.unit_of[cell].filter(|_| self.is_covered(cell))
    }

    fn unflagged_mines(&self, number: Cell) -> impl Iterator<Item = Cell> {
        self.layout.grid().neighbours(number).filter(|&near| self.layout.is_mine(near) && self.is_covered(near))
    }

    /// `None` for a premium below 0, and for a cell that is no number.
    fn offer_at(&self, cell: Cell) -> Option<Offer> {
        if self.layout.is_mine(cell) || self.layout.is_zero(cell) {
            return None;
        }
        let grid = self.layout.grid();
        let (mut units, mut gain) = ([0; 9], 0);
        for unit in grid.neighbours(cell).chain([cell]).filter_map(|near| self.unsolved_unit(near)) {
            if !units[..gain].contains(&unit) {
                units[gain] = unit;
                gain += 1;
            }
        }
        let clicks = usize::from(self.is_covered(cell)) + self.unflagged_mines(cell).count() + 1;
        Some((gain.checked_sub(clicks)?, Reverse((grid.row_col(cell).1, cell))))
    }

    fn offer(&mut self, cells: impl Iterator<Item = Cell>) {
        for cell in cells {
            self.offers.extend(self.offer_at(cell));
        }
    }

    fn take_best_offer(&mut self) -> Option<Cell> {
        loop {
            let offer @ (_, Reverse((_, cell))) = self.offers.pop()?;
            if self.offer_at(cell) == Some(offer) {
                return Some(cell);
            }
        }
    }

    fn chord(&mut self, number: Cell) {
        if self.is_covered(number) {
            self.click(Move::reveal(number));
        }
        for mine in self.unflagged_mines(number).collect::<Vec<_>>() {
            self.click(Move::flag(mine));
        }
        self.click(Move::chord(number));
    }

    fn click(&mut self, played: Move) {
        self.clicks += 1;
        self.board.play(played, Some(self.layout), false);
        let grid = self.layout.grid();
        let mut touched: Vec<Cell> =
            self.board.last_changed().flat_map(|cell| grid.neighbours(cell).chain([cell])).collect();
        touched.sort_unstable();
        touched.dedup();
        self.offer(touched.into_iter());
    }
}
