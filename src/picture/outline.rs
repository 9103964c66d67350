//! From a seed to a whole board: the lattice and the block of its cells, each corrected by the other.

use super::board::Board;
use super::extent;
use super::image::{Image, Rect};
use super::lattice::{Axis, Lattice};
use super::network::Network;
use super::seeds::Seed;
use super::sides::Beyond;
use super::tiles::{Block, Tiles};
use crate::rules::Grid;
use crate::solver::Side;

/// The cells of the largest board that is of use with no number.
const LARGEST_BARE: usize = 1000;

pub struct Outline<'a> {
    tiles: Tiles<'a>,
    block: Block,
    /// Where the board may be.
    area: Rect,
}

impl<'a> Outline<'a> {
    /// The cells near a seed.
    pub fn from_seed(image: &'a Image, network: &'a Network, area: Rect, seed: &Seed) -> Option<Self> {
        let around = seed.window.grown(seed.window.width / 4.0, seed.window.height / 4.0).within(area);
        let mut tiles = Tiles::new(image, network, Lattice::fit(image, around, seed.pitch, 0.04)?, area);
        let block = extent::core(&mut tiles, seed.window)?;
        Some(Self { tiles, block, area }.grown(4))
    }

    /// A lattice is only true near where it was fitted, so it is fitted again as the board grows.
    fn grown(mut self, reach: usize) -> Self {
        let grown = extent::grow(&mut self.tiles, self.block.clone(), reach);
        if grown == self.block {
            return self;
        }
        self.block = grown;
        self.refitted().unwrap_or(self)
    }

    /// Whether a third of its cells show something that no board does.
    fn is_junk(&mut self) -> bool {
        let tiles = self.tiles.of(&self.block);
        3 * tiles.iter().filter(|tile| tile.glyph.is_some() && !tile.is_marked()).count() > tiles.len()
    }

    pub fn count_numbers(&mut self) -> usize {
        self.tiles.of(&self.block).iter().filter(|tile| tile.is_number()).count()
    }

    /// Grows it to the full and reads it. Then tries a little more on each side, where looks may have stopped it too soon.
    pub fn read(mut self) -> Option<Board> {
        self = self.grown(12);
        if self.is_junk() {
            return None;
        }
        self = self.grown(24);
        // So much with no number is a pattern, which could go on over the whole picture.
        if self.count_numbers() > 0 {
            self = self.grown(80).grown(Grid::MAX_SIDE);
        } else if self.block.cells().count() > LARGEST_BARE {
            return Board::of(&mut self.tiles, &self.block);
        }
        let mut board = Board::of(&mut self.tiles, &self.block)?;
        for side in Side::ALL {
            if let Some(mut bent) = self.bent(side)
                && let Some(better) = Board::of(&mut bent.tiles, &bent.block)
                && better.beats(&board)
            {
                self = bent;
                board = better;
            }
        }
        for side in [Side::ALL; 2].into_iter().flatten() {
            let goes_on = matches!(board.beyond(side), Beyond::Cells | Beyond::Mines);
            if goes_on && self.tiles.in_view.holds(&self.block.beyond(side)) {
                let wider = extent::grow(&mut self.tiles, self.block.extended(side), Grid::MAX_SIDE);
                if let Some(better) = Board::of(&mut self.tiles, &wider).filter(|better| better.beats(&board)) {
                    self.block = wider;
                    board = better;
                }
            }
        }
        Some(board)
    }

    fn pitch(&self) -> [f32; 2] {
        [self.tiles.lattice.across.pitch, self.tiles.lattice.down.pitch]
    }

    /// The same cells on another lattice, if they are all in view.
    fn on(&self, lattice: Lattice, block: Block) -> Option<Self> {
        let tiles = Tiles::new(self.tiles.image, self.tiles.network, lattice, self.area);
        (block.grid() == self.block.grid() && tiles.in_view.holds(&block)).then_some(Self {
            tiles,
            block,
            area: self.area,
        })
    }

    /// On the lattice that suits the whole block. `None` if that is much the same.
    fn refitted(&self) -> Option<Self> {
        let [width, height] = self.pitch();
        let rect = self.block.rect(&self.tiles.lattice);
        let better = Lattice::fit(self.tiles.image, rect.grown(0.2 * width, 0.2 * height), self.pitch(), 0.02)?;
        let is_off = |axis: Axis, place: f32| (axis.cells_to(place) - axis.cells_to(place).round()).abs() > 0.04;
        let has_moved = [rect.x, rect.right()].iter().any(|&x| is_off(better.across, x))
            || [rect.y, rect.bottom()].iter().any(|&y| is_off(better.down, y));
        let is_large = self.block.rows.len().min(self.block.cols.len()) > 3;
        (has_moved && is_large).then(|| self.on(better, Block::nearest(&better, rect)))?
    }

    /// With the cells near one side at a pitch of their own, if they have one.
    fn bent(&self, side: Side) -> Option<Self> {
        let mut lattice = self.tiles.lattice;
        let [width, height] = self.pitch();
        let last = self.block.last_line(side).rect(&lattice);
        let is_across = matches!(side, Side::Left | Side::Right);
        let near = if is_across { last.grown(3.0 * width, 0.0) } else { last.grown(0.0, 3.0 * height) };
        let local = Lattice::fit(self.tiles.image, near.within(self.area), self.pitch(), 0.05)?;
        let Block { rows, cols } = &self.block;
        match side {
            Side::Top => lattice.down = lattice.down.bent_into(local.down, rows.start, false)?,
            Side::Right => lattice.across = lattice.across.bent_into(local.across, cols.end, true)?,
            Side::Bottom => lattice.down = lattice.down.bent_into(local.down, rows.end, true)?,
            Side::Left => lattice.across = lattice.across.bent_into(local.across, cols.start, false)?,
        }
        let mut bent = self.on(lattice, self.block.clone())?;
        bent.block = extent::grow(&mut bent.tiles, bent.block, Grid::MAX_SIDE);
        Some(bent)
    }
}
