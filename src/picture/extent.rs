//! Which cells of a lattice are the board. It grows from a few, by each row or column that looks like those in it.

use super::image::Rect;
use super::look::FAINTEST_SEAM;
use super::palette::{ENOUGH, Palette};
use super::tile::Tile;
use super::tiles::{Block, Tiles};
use crate::solver::Side;

/// The two by two cells in the middle of a window that look most like a board's.
pub fn core(tiles: &mut Tiles, window: Rect) -> Option<Block> {
    let (x, y) = window.centre();
    let row = tiles.lattice.down.cells_to(y).round() as i32;
    let col = tiles.lattice.across.cells_to(x).round() as i32;
    let worth = |tile: &Tile| match tile.glyph {
        _ if tile.is_number() => 3,
        _ if tile.is_marked() => 2,
        None if tile.look.seams.iter().all(|&seam| seam > FAINTEST_SEAM) => 1,
        None => 0,
        _ => -3,
    };
    let mut best = None;
    let mut most = 3;
    for (row, col) in (Block { rows: row - 3..row + 2, cols: col - 3..col + 2 }).cells() {
        let block = Block { rows: row..row + 2, cols: col..col + 2 };
        let total = if tiles.in_view.holds(&block) { tiles.of(&block).iter().map(|tile| worth(tile)).sum() } else { 0 };
        if total > most {
            most = total;
            best = Some(block);
        }
    }
    best
}

/// Adds at most `reach` rows on each side.
/// The surest joins first, so that the doubtful ones are judged last, and at their longest.
pub fn grow(tiles: &mut Tiles, mut block: Block, reach: usize) -> Block {
    let reach = reach as i32;
    let Block { rows, cols } = &block;
    let limit = Block { rows: rows.start - reach..rows.end + reach, cols: cols.start - reach..cols.end + reach };
    let mut palette = Palette::default();
    let mut joined = block.clone();
    loop {
        tiles.of(&joined).iter().for_each(|tile| palette.learn(tile));
        let mut best = None;
        let mut most = ENOUGH;
        for side in Side::ALL {
            let line = block.beyond(side);
            if !tiles.in_view.holds(&line) || !limit.holds(&line) || block.extended(side).grid().is_none() {
                continue;
            }
            let line = tiles.of(&line);
            let pairs = line.iter().zip(tiles.of(&block.last_line(side)));
            let tiled = pairs.filter(|(tile, inner)| tile.is_marked() || !inner.rules_out(&tile.look, side));
            let credit: f32 = tiled.map(|(tile, _)| palette.credit(tile, side)).sum();
            // A long row is surer than a short one.
            let credit = (credit + ENOUGH) / (line.len() + 1) as f32;
            if credit > most {
                most = credit;
                best = Some(side);
            }
        }
        let Some(side) = best else { return block };
        joined = block.beyond(side);
        block = block.extended(side);
    }
}
