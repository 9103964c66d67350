//! Whether the board is seen to end on each side.

use std::ops::Range;
use std::rc::Rc;

use super::glyph::Glyph;
use super::image::{Colour, Rect, difference};
use super::look::{Look, is_same_face};
use super::patch::Patch;
use super::tile::Tile;
use super::tiles::{Block, Tiles};
use crate::solver::Side;

/// The part of a cell beyond the board that is looked at, in cells from its edge. Nearer lies the last seam.
const NEAREST: f32 = 0.1;
const FARTHEST: f32 = 0.3;
/// How many of the board's own cells it is compared with.
const COMPARED: usize = 48;

/// What lies beyond a side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Beyond {
    /// A frame, or other things that are not cells.
    End,
    /// The beginnings of more cells.
    Cells,
    /// Mines, by the numbers on that side.
    Mines,
    /// The picture's edge, or something that lies over the board.
    Unseen,
}

/// Clockwise from the top, by looks alone. `own` are the block's tiles.
pub fn survey(tiles: &mut Tiles, block: &Block, own: &[Rc<Tile>]) -> [Beyond; 4] {
    let mut look =
        |side| if is_covered_up(block, own, side) { Beyond::Unseen } else { look_beyond(tiles, block, side) };
    let seen = Side::ALL.map(&mut look);
    // Where the board is larger than its window, a toolbar may lie over it.
    let is_larger = seen.contains(&Beyond::Cells);
    Side::ALL.map(|side| match seen[side as usize] {
        Beyond::End if is_larger && runs_on(tiles, block, side) => Beyond::Unseen,
        seen => seen,
    })
}

/// Something that covers much of the last row, as a toolbar does, may cover more rows.
fn is_covered_up(block: &Block, own: &[Rc<Tile>], side: Side) -> bool {
    let Block { rows, cols } = block.last_line(side);
    let last = block.cells().zip(own).filter(|((row, col), _)| rows.contains(row) && cols.contains(col));
    let hidden = last.filter(|(_, tile)| tile.is_obscure()).count();
    hidden > 1 && 6 * hidden > rows.len() * cols.len()
}

/// Whether the last cells' faces go on past their edge, with no frame or gap.
fn runs_on(tiles: &mut Tiles, block: &Block, side: Side) -> bool {
    let last = tiles.of(&block.last_line(side));
    let goes_on = |&((row, col), tile): &((i32, i32), &Rc<Tile>)| {
        let [[colour]] = tiles.image.sample::<1>(band(tiles.lattice.cell(row, col), side, 0.03..0.06));
        is_same_face(colour, tile.look.face)
    };
    4 * block.beyond(side).cells().zip(&last).filter(goes_on).count() > 3 * last.len()
}

fn look_beyond(tiles: &mut Tiles, block: &Block, side: Side) -> Beyond {
    let board = block.rect(&tiles.lattice);
    let picture = tiles.image.bounds();
    let pitch = [tiles.lattice.down.pitch, tiles.lattice.across.pitch][side as usize % 2];
    let pixels = [board.y, picture.right() - board.right(), picture.bottom() - board.bottom(), board.x][side as usize];
    if pixels < (0.2 * pitch).max(3.0) {
        let has_ended = pixels >= 2.0 && is_other_colour(tiles, block, side, pixels / pitch);
        return if has_ended { Beyond::End } else { Beyond::Unseen };
    }
    let last = tiles.of(&block.last_line(side));
    let depth = (pixels / pitch).min(FARTHEST);
    let look_at =
        |(row, col)| Look::of(&Patch::of(tiles.image, band(tiles.lattice.cell(row, col), side, NEAREST..depth)));
    let stride = (block.cells().count() / COMPARED) | 1;
    let own: Vec<Look> = block.cells().step_by(stride).map(look_at).collect();
    let is_cell =
        |look: &Look| own.iter().any(|own| is_same_face(own.face, look.face) && own.is_seamed_like(look, side));
    let pairs = block.beyond(side).cells().map(look_at).zip(&last);
    let beyond: Vec<Look> = pairs.filter(|(look, inner)| !inner.rules_out(look, side)).map(|(look, _)| look).collect();
    let cells = beyond.iter().filter(|look| is_cell(look)).count();
    let seamed = beyond.iter().filter(|look| look.has_seams(side)).count();
    if 2 * cells > last.len() && !is_ground(tiles, block, side, pixels / pitch) {
        Beyond::Cells
    } else if 4 * seamed > 3 * last.len() {
        // A frame has no seams, so these are cells in another light or out of line.
        Beyond::Unseen
    } else {
        Beyond::End
    }
}

/// Whether a sliver beyond the board has a colour that no cell has at its edge, as a dark page around it has.
fn is_other_colour(tiles: &Tiles, block: &Block, side: Side, depth: f32) -> bool {
    let colour_at =
        |(row, col), depths| tiles.image.sample::<1>(band(tiles.lattice.cell(row, col), side, depths))[0][0];
    let stride = (block.cells().count() / COMPARED) | 1;
    let steps =
        |cell| (-4..16).map(move |step| step as f32 / 50.0).map(move |depth| colour_at(cell, depth..depth + 0.02));
    // The outer cells' edges would show the sliver's own colour.
    let inner =
        Block { rows: block.rows.start + 1..block.rows.end - 1, cols: block.cols.start + 1..block.cols.end - 1 };
    let own: Vec<Colour> = inner.cells().step_by(stride).flat_map(steps).collect();
    let is_other = |colour: Colour| own.iter().all(|&own| difference(own, colour) > 40.0);
    !own.is_empty() && block.beyond(side).cells().all(|cell| is_other(colour_at(cell, 0.6 * depth..depth)))
}

/// Whether what lies beyond is bare, in the colour of open cells, for so far that a number on it would show.
fn is_ground(tiles: &mut Tiles, block: &Block, side: Side, depth: f32) -> bool {
    let inside = tiles.of(block);
    let is_open = |look: &Look| inside.iter().any(|tile| tile.is_number() && is_same_face(tile.look.face, look.face));
    let is_bare = |&(row, col): &(i32, i32)| {
        let patch = Patch::of(tiles.image, band(tiles.lattice.cell(row, col), side, NEAREST..depth.min(0.8)));
        let look = Look::of(&patch);
        Glyph::of(&patch).is_none() && !look.has_seams(side) && is_open(&look)
    };
    let line = block.beyond(side);
    depth > 0.48 && 10 * line.cells().filter(is_bare).count() >= 7 * line.cells().count()
}

/// The part of a cell beyond a side that lies between two depths from the board.
fn band(cell: Rect, side: Side, depths: Range<f32>) -> Rect {
    let start = if matches!(side, Side::Right | Side::Bottom) { depths.start } else { 1.0 - depths.end };
    let depth = depths.end - depths.start;
    if matches!(side, Side::Top | Side::Bottom) {
        Rect { y: cell.y + start * cell.height, height: depth * cell.height, ..cell }
    } else {
        Rect { x: cell.x + start * cell.width, width: depth * cell.width, ..cell }
    }
}
