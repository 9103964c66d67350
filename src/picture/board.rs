//! A block of cells that has been read, and how much it is like a Minesweeper board.

use std::rc::Rc;

use super::draft::{Draft, HIDDEN};
use super::image::Rect;
use super::naming::Naming;
use super::sides::{self, Beyond};
use super::tile::{Tile, without_strays};
use super::tiles::{Block, Tiles};
use crate::rules::{Grid, Level};
use crate::solver::Side;

pub struct Board {
    pub rect: Rect,
    pub tiles: Vec<Rc<Tile>>,
    pub naming: Naming,
    beyond: [Beyond; 4],
}

impl Board {
    /// `None` for a block with no cells, or too many.
    pub fn of(tiles: &mut Tiles, block: &Block) -> Option<Self> {
        let grid = block.grid()?;
        let rect = block.rect(&tiles.lattice);
        let seen = without_strays(tiles.of(block));
        let beyond = sides::survey(tiles, block, &seen);
        let mut board = Self::named(rect, grid, seen, beyond);
        // What looks like the end may hide more rows. Numbers that then make sense tell so.
        while let Some(better) = Side::ALL
            .into_iter()
            .filter(|&side| board.beyond(side) == Beyond::End && board.is_strained_on(side))
            .map(|side| board.with_mines_beyond(side))
            .max_by(|one, other| one.merit().total_cmp(&other.merit()))
            .filter(|better| better.merit() > board.merit() + 1.0)
        {
            board = better;
        }
        Some(board)
    }

    fn named(rect: Rect, grid: Grid, tiles: Vec<Rc<Tile>>, beyond: [Beyond; 4]) -> Self {
        let cut = Side::ALL.into_iter().filter(|&side| beyond[side as usize] != Beyond::End).collect();
        Self { rect, naming: Naming::of(grid, &tiles, cut), tiles, beyond }
    }

    fn with_mines_beyond(&self, side: Side) -> Self {
        let mut beyond = self.beyond;
        beyond[side as usize] = Beyond::Mines;
        Self::named(self.rect, self.draft().grid, self.tiles.clone(), beyond)
    }

    /// Whether a clear number on a side lacks mines, or it or a blank beside it had to be named against its looks.
    fn is_strained_on(&self, side: Side) -> bool {
        let draft = self.draft();
        let is_overruled = self.naming.overruled();
        let is_strained =
            |cell| draft.lacks_mines(cell) || draft.grid.neighbours(cell).chain([cell]).any(|near| is_overruled[near]);
        draft.grid.cells().any(|cell| draft.lies_on(cell, side) && self.tiles[cell].is_number() && is_strained(cell))
    }

    pub fn draft(&self) -> &Draft {
        &self.naming.draft
    }

    pub fn beyond(&self, side: Side) -> Beyond {
        self.beyond[side as usize]
    }

    /// The level that has this size, upright or turned.
    pub fn level(&self) -> Option<Level> {
        let size = [self.draft().grid.rows(), self.draft().grid.cols()];
        Level::ALL.into_iter().find(|level| {
            let (rows, cols, _) = level.size();
            size == [rows, cols] || size == [cols, rows]
        })
    }

    /// Whether it reads better, or as well with fewer of its sides in doubt.
    pub fn beats(&self, other: &Self) -> bool {
        let worth = |board: &Self| {
            let open = board.beyond.iter().filter(|beyond| matches!(beyond, Beyond::Cells | Beyond::Mines)).count();
            board.merit() - open as f32
        };
        let is_larger = self.tiles.len() > other.tiles.len() && other.beyond.contains(&Beyond::Cells);
        worth(self) > worth(other) + if is_larger { -0.5 } else { 0.5 }
    }

    /// Each number that is clear and agrees with its neighbours, less each cell that is neither.
    /// A calendar or a page of text comes to less than nothing.
    pub fn merit(&self) -> f32 {
        let draft = self.draft();
        let merit = |cell: usize| match draft.symbols[cell] {
            _ if draft.lacks_mines(cell) => -2.0,
            HIDDEN => -0.6,
            symbol @ b'1'..=b'8' => 2.0 * self.tiles[cell].chances.of(&[symbol]) - 1.0,
            b'0' if draft.clash(cell) > 0.0 => -0.3,
            _ if self.tiles[cell].is_number() => -1.0,
            _ => 0.0,
        };
        // A game that has not begun has nothing else to show.
        let is_untouched = self.level().is_some() && self.tiles.iter().all(|tile| tile.glyph.is_none());
        draft.grid.cells().map(merit).sum::<f32>() + if is_untouched { 1.0 } else { 0.0 }
    }
}
