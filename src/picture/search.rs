//! Finds the board: it tries the likeliest places, and keeps the one that reads best.

use super::board::Board;
use super::image::{Image, Rect};
use super::lattice::{Axis, Lattice};
use super::network::Network;
use super::outline::Outline;
use super::seeds::{self, Seed};
use super::tiles::{Block, Tiles};
use crate::rules::Grid;

/// Seeds that are tried, while no board has been found and after that.
const MOST_TRIES: [usize; 2] = [24, 6];
/// No further seed is tried once so many cells have been read.
const MOST_CELLS: usize = 10_000;
/// The merit of the least that is taken for a board, and of one that needs no second look.
const LEAST_MERIT: f32 = 0.8;
const CONVINCING: f32 = 4.0;
/// In pixels.
const SMALLEST_PITCH: f32 = 5.0;

pub struct Search<'a> {
    pub image: &'a Image,
    pub network: &'a Network,
    pub area: Rect,
}

impl Search<'_> {
    pub fn best_board(&self) -> Option<Board> {
        let mut tried: Vec<Seed> = Vec::new();
        // Grids with no numbers, such as a wallpaper's. One could take all the tries.
        let mut patterns: Vec<(Seed, Rect)> = Vec::new();
        let mut best: Option<Board> = None;
        let mut most = LEAST_MERIT;
        let mut cells_read = 0;
        for seed in seeds::find(self.image, self.area) {
            let convincing = best.as_ref().filter(|_| most > CONVINCING);
            if tried.len() >= MOST_TRIES[usize::from(convincing.is_some())] || cells_read > MOST_CELLS {
                break;
            }
            let is_read = convincing.is_some_and(|board| board.rect.contains(seed.window.centre()));
            let is_pattern =
                patterns.iter().any(|(tried, rect)| tried.has_pitch_of(&seed) && rect.contains(seed.window.centre()));
            if is_read || is_pattern || tried.iter().any(|tried| tried.is_like(&seed)) {
                continue;
            }
            tried.push(seed);
            let board = self.board_from(&seed, if convincing.is_some() { 3 } else { 0 });
            cells_read += board.as_ref().map_or(0, |board| board.tiles.len());
            if let Some(board) = board.as_ref().filter(|board| board.merit() == 0.0) {
                patterns.push((seed, board.rect));
            }
            // A weaker seed must do clearly better.
            if let Some(board) = board.filter(|board| board.merit() > 1.1 * most && self.is_large_enough(board)) {
                most = board.merit();
                best = Some(board);
            }
        }
        best
    }

    /// Takes the area for exactly this grid. A box that was drawn by hand is a little off, so the lines near it count.
    pub fn board_filling(&self, grid: Grid) -> Option<Board> {
        let across = Axis::even(self.area.x, self.area.width / grid.cols() as f32);
        let down = Axis::even(self.area.y, self.area.height / grid.rows() as f32);
        if across.pitch.min(down.pitch) < SMALLEST_PITCH {
            return None;
        }
        let tolerance = (0.6 / grid.rows().min(grid.cols()) as f32).min(0.12);
        let fitted = Lattice::fit(self.image, self.area, [across.pitch, down.pitch], tolerance);
        let read = |lattice: Lattice| {
            let mut tiles = Tiles::new(self.image, self.network, lattice, self.image.bounds());
            let block = Block::nearest(&lattice, self.area);
            (block.grid() == Some(grid) && tiles.in_view.holds(&block)).then(|| Board::of(&mut tiles, &block))?
        };
        let boards = [Some(Lattice { across, down }), fitted].into_iter().flatten().filter_map(read);
        boards.max_by(|one, other| one.merit().total_cmp(&other.merit()))
    }

    /// Any picture has a few specks in a row that pass for numbers.
    fn is_large_enough(&self, board: &Board) -> bool {
        board.tiles.len() >= 36 || board.rect.width * board.rect.height > 0.15 * self.area.width * self.area.height
    }

    /// `None` unless so many numbers lie near the seed.
    fn board_from(&self, seed: &Seed, numbers: usize) -> Option<Board> {
        let mut outline = Outline::from_seed(self.image, self.network, self.area, seed)?;
        (outline.count_numbers() >= numbers).then(|| outline.read())?
    }
}
