//! Whether the board is seen to end on each side.

use super::extent::{are_seams_alike, cross_seams, is_same_face};
use super::image::Rect;
use super::patch::{Look, Patch};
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
    /// The picture's edge.
    Unseen,
}

pub fn look_beyond(tiles: &mut Tiles, block: &Block, side: Side) -> Beyond {
    let board = block.rect(&tiles.lattice);
    let picture = tiles.image.bounds();
    let pitch = [tiles.lattice.down.pitch, tiles.lattice.across.pitch][side as usize % 2];
    let pixels = [board.y, picture.right() - board.right(), picture.bottom() - board.bottom(), board.x][side as usize];
    if pixels < (0.2 * pitch).max(3.0) {
        return Beyond::Unseen;
    }
    let depth = (pixels / pitch).min(FARTHEST);
    let look_at = |(row, col)| Look::of(&Patch::of(tiles.image, near_band(tiles.lattice.cell(row, col), side, depth)));
    let stride = (block.cells().count() / COMPARED) | 1;
    let own: Vec<Look> = block.cells().step_by(stride).map(look_at).collect();
    let is_cell = |look: &Look| {
        let seams = cross_seams(look, side);
        let is_like = |own: &Look| is_same_face(own.face, look.face) && are_seams_alike(cross_seams(own, side), seams);
        own.iter().any(is_like)
    };
    let line = block.beyond(side);
    let beyond: Vec<Look> = line.cells().map(look_at).collect();
    let are_cells = 2 * beyond.iter().filter(|look| is_cell(look)).count() > beyond.len();
    // Whole plain cells that did not join the board are the ground around it.
    let is_ground =
        pixels > pitch && tiles.in_view.holds(&line) && tiles.of(&line).iter().all(|tile| tile.glyph.is_none());
    if are_cells && !is_ground { Beyond::Cells } else { Beyond::End }
}

/// The part of a cell beyond a side that lies nearest to the board.
fn near_band(cell: Rect, side: Side, depth: f32) -> Rect {
    let start = if matches!(side, Side::Right | Side::Bottom) { NEAREST } else { 1.0 - depth };
    if matches!(side, Side::Top | Side::Bottom) {
        Rect { y: cell.y + start * cell.height, height: (depth - NEAREST) * cell.height, ..cell }
    } else {
        Rect { x: cell.x + start * cell.width, width: (depth - NEAREST) * cell.width, ..cell }
    }
}
