//! From a seed to a board that has been read: its lattice, its extent, its sides and its symbols.

use std::rc::Rc;

use super::extent;
use super::image::{Image, Rect};
use super::lattice::{Axis, Lattice};
use super::names::HIDDEN;
use super::naming::Naming;
use super::network::{Chances, Network};
use super::seeds::Seed;
use super::sides::{Beyond, look_beyond};
use super::tiles::{Block, Tile, Tiles};
use crate::rules::{Grid, Level};
use crate::solver::Side;

/// In pixels.
const SMALLEST_PITCH: f32 = 5.0;

pub struct Board {
    pub rect: Rect,
    pub tiles: Vec<Rc<Tile>>,
    pub naming: Naming,
    /// Clockwise from the top.
    pub beyond: [Beyond; 4],
}

impl Board {
    pub fn from_seed(image: &Image, network: &Network, seed: &Seed, area: Rect) -> Option<Self> {
        let Seed { window, pitch, .. } = *seed;
        let strips = [window.grown(2.0 * window.width, 0.0), window.grown(0.0, 2.0 * window.height)];
        let lattice = Lattice::fit(image, strips.map(|strip| strip.within(area)), pitch, 0.04)?;
        let mut tiles = Tiles::new(image, network, lattice, area);
        let core = extent::core(&mut tiles, window)?;
        let mut block = extent::grow(&mut tiles, core.clone());
        if let Some(better) = refitted(image, &lattice, &block) {
            let core = Block::nearest(&better, core.rect(&lattice));
            let mut anew = Tiles::new(image, network, better, area);
            if core.grid().is_some() && anew.in_view.holds(&core) {
                block = extent::grow(&mut anew, core);
                tiles = anew;
            }
        }
        let mut board = Self::of(&mut tiles, &block)?;
        // A row of covered cells with no seams can look like anything. Only the numbers beside it tell that it is one.
        for _ in 0..4 {
            let Some(side) = Side::ALL
                .into_iter()
                .find(|&side| board.lacks_mines_on(side) && is_plain(&mut tiles, &block.beyond(side)))
            else {
                break;
            };
            block = extent::grow(&mut tiles, block.extended(side));
            board = Self::of(&mut tiles, &block)?;
        }
        Some(board)
    }

    /// Takes a box for exactly this grid. A box that was drawn by hand is a little off, so the lines near it count.
    pub fn in_box(image: &Image, network: &Network, rect: Rect, grid: Grid) -> Option<Self> {
        let rect = rect.within(image.bounds());
        let across = Axis { origin: rect.x, pitch: rect.width / grid.cols() as f32 };
        let down = Axis { origin: rect.y, pitch: rect.height / grid.rows() as f32 };
        if across.pitch.min(down.pitch) < SMALLEST_PITCH {
            return None;
        }
        let drawn = Lattice { across, down };
        let tolerance = (0.6 / grid.rows().min(grid.cols()) as f32).min(0.12);
        let fitted = Lattice::fit(image, [rect, rect], [across.pitch, down.pitch], tolerance);
        let read = |lattice: Lattice| {
            let mut tiles = Tiles::new(image, network, lattice, image.bounds());
            let block = Block::nearest(&lattice, rect);
            (block.grid() == Some(grid) && tiles.in_view.holds(&block)).then(|| Self::of(&mut tiles, &block))?
        };
        [Some(drawn), fitted]
            .into_iter()
            .flatten()
            .filter_map(read)
            .max_by(|one, other| one.merit().total_cmp(&other.merit()))
    }

    fn of(tiles: &mut Tiles, block: &Block) -> Option<Self> {
        let grid = block.grid()?;
        let beyond = Side::ALL.map(|side| look_beyond(tiles, block, side));
        let rect = block.rect(&tiles.lattice);
        let tiles = without_textures(tiles.of(block));
        let naming = Naming::of(grid, &tiles, beyond.map(|beyond| beyond != Beyond::End));
        Some(Self { rect, tiles, naming, beyond })
    }

    /// Whether numbers on a side cannot be met by the cells in view.
    pub fn lacks_mines_on(&self, side: Side) -> bool {
        self.naming.grid.cells().any(|cell| self.naming.sides_of(cell)[side as usize] && self.naming.lacks_mines(cell))
    }

    pub fn level(&self) -> Option<Level> {
        let size = [self.naming.grid.rows(), self.naming.grid.cols()];
        Level::ALL.into_iter().find(|level| {
            let (rows, cols, _) = level.size();
            size == [rows, cols] || size == [cols, rows]
        })
    }

    /// How much speaks for this being a board: each number that is clear and agrees with its neighbours, less each
    /// cell that is neither. A calendar or a page of text comes to less than nothing.
    pub fn merit(&self) -> f32 {
        let Naming { grid, symbols, .. } = &self.naming;
        let merit = |cell: usize| match symbols[cell] {
            _ if self.naming.lacks_mines(cell) => -2.0,
            HIDDEN => -1.0,
            symbol @ b'1'..=b'8' => 2.0 * self.tiles[cell].chances.of(&[symbol]) - 1.0,
            _ => 0.01,
        };
        grid.cells().map(merit).sum()
    }
}

/// The lattice that suits a whole block, if that is not the one that it was found by.
fn refitted(image: &Image, lattice: &Lattice, block: &Block) -> Option<Lattice> {
    let pitch = [lattice.across.pitch, lattice.down.pitch];
    let rect = block.rect(lattice);
    let area = rect.grown(0.2 * pitch[0], 0.2 * pitch[1]);
    let better = Lattice::fit(image, [area, area], pitch, 0.02)?;
    let moved = |cells: f32| (cells - cells.round()).abs() > 0.035;
    let has_moved = [rect.x, rect.right()].iter().any(|&x| moved(better.across.cells_to(x)))
        || [rect.y, rect.bottom()].iter().any(|&y| moved(better.down.cells_to(y)));
    (has_moved && block.rows.len().min(block.cols.len()) >= 3).then_some(better)
}

fn is_plain(tiles: &mut Tiles, line: &Block) -> bool {
    tiles.in_view.holds(line)
        && 4 * tiles.of(line).iter().filter(|tile| tile.glyph.is_some() && !tile.is_marked()).count()
            < line.cells().count()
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
