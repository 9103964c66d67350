//! A block of cells that has been read, and how much it is like a Minesweeper board.

use std::rc::Rc;

use super::draft::{Draft, HIDDEN};
use super::image::Rect;
use super::naming::Naming;
use super::network::Chances;
use super::sides::{self, Beyond};
use super::tiles::{Block, Tile, Tiles};
use crate::rules::Level;
use crate::solver::{Cut, Side};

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
        let beyond = sides::survey(tiles, block)?;
        let cut: Cut = Side::ALL.into_iter().filter(|&side| beyond[side as usize] != Beyond::End).collect();
        let rect = block.rect(&tiles.lattice);
        let tiles = without_textures(tiles.of(block));
        Some(Self { rect, naming: Naming::of(grid, &tiles, cut), tiles, beyond })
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
        draft.grid.cells().map(merit).sum()
    }
}

/// A mark that is far fainter than the board's numbers, and not plainly one of them, is a tile's texture.
fn without_textures(mut tiles: Vec<Rc<Tile>>) -> Vec<Rc<Tile>> {
    let strength = |tile: &Rc<Tile>| tile.glyph.as_ref().map_or(0.0, |glyph| glyph.strength);
    let numbers = || tiles.iter().filter(|tile| tile.is_number());
    let faint = 0.4 * numbers().map(strength).sum::<f32>() / numbers().count().max(1) as f32;
    for tile in tiles.iter_mut().filter(|tile| strength(tile) < faint && tile.chances.of(b"12345678F") < 0.9) {
        *tile = Rc::new(Tile { look: tile.look, glyph: None, chances: Chances::plain() });
    }
    tiles
}
