//! Which cells of a lattice are the board. It grows from a few, by each row or column that looks like those in it.

use super::glyph::{Glyph, Stance};
use super::image::{Colour, Rect, difference};
use super::patch::Look;
use super::tile::Tile;
use super::tiles::{Block, Tiles};
use crate::solver::Side;

/// A seam with less contrast than this is not there.
const FAINTEST_SEAM: f32 = 3.5;
/// Two faces within this difference are one colour.
const SAME_FACE: f32 = 11.0;
/// The mean credit that a row needs to join.
const ENOUGH: f32 = 0.6;
/// Bounds the work for each tile, in a picture of noise.
const MOST_LOOKS: usize = 300;

/// The two seams that part a tile from the next ones in a row beyond this side. A frame has none.
pub fn cross_seams(look: &Look, side: Side) -> [f32; 2] {
    [look.seams[(side as usize + 1) % 4], look.seams[(side as usize + 3) % 4]]
}

pub fn has_seams(look: &Look, side: Side) -> bool {
    cross_seams(look, side).iter().all(|&seam| seam > FAINTEST_SEAM)
}

pub fn are_seams_alike(one: [f32; 2], other: [f32; 2]) -> bool {
    (0..2).all(|index| one[index].max(other[index]) < 2.0 * one[index].min(other[index]) + FAINTEST_SEAM)
}

/// Whether something beside a blank tile has far fainter seams. Blanks that touch are of one kind, so it is no tile.
pub fn is_barer(outer: &Look, inner: &Tile, side: Side) -> bool {
    let [outer, own] = [outer, &inner.look].map(|look| cross_seams(look, side));
    !inner.is_marked() && 4.0 * outer[0].max(outer[1]) + 2.0 * FAINTEST_SEAM < own[0].min(own[1])
}

pub fn is_same_face(one: Colour, other: Colour) -> bool {
    difference(one, other) < SAME_FACE
}

/// The looks that the board is known to have.
#[derive(Default)]
struct Palette {
    looks: Vec<Look>,
    /// What numbers are drawn on.
    open_faces: Vec<Colour>,
    stance: Option<Stance>,
}

impl Palette {
    fn learn(&mut self, tile: &Tile) {
        let Look { face, seams, .. } = tile.look;
        let is_same = |look: &Look| {
            let is_near = |side: usize| (look.seams[side] - seams[side]).abs() < 1.5 + 0.25 * seams[side];
            difference(look.face, face) < 4.0 && (0..4).all(is_near)
        };
        let belongs = tile.glyph.is_none() || tile.is_marked();
        if belongs && self.looks.len() < MOST_LOOKS && !self.looks.iter().any(is_same) {
            self.looks.push(tile.look);
        }
        if tile.is_number() {
            self.stance = self.stance.or(tile.glyph.as_ref().map(|glyph| glyph.stance));
        }
        if tile.is_number() && self.open_faces.len() < MOST_LOOKS && !self.is_open(face, 4.0) {
            self.open_faces.push(face);
        }
    }

    fn is_open(&self, face: Colour, within: f32) -> bool {
        self.open_faces.iter().any(|&open| difference(open, face) < within)
    }

    fn is_stray(&self, glyph: &Glyph) -> bool {
        self.stance.is_some_and(|usual| !glyph.stance.is_like(usual))
    }

    /// Whether covered cells of this colour run into each other.
    fn is_seamless_cover(&self, face: Colour) -> bool {
        let is_seamless = |look: &Look| look.seams.iter().filter(|&&seam| seam < 3.0 * FAINTEST_SEAM).count() >= 2;
        !self.is_open(face, 2.0 * SAME_FACE)
            && self.looks.iter().any(|look| is_same_face(look.face, face) && is_seamless(look))
    }

    /// How much a tile beyond a side speaks for its row being part of the board, from 0 to 1.
    fn credit(&self, tile: &Tile, side: Side) -> f32 {
        let seams = cross_seams(&tile.look, side);
        let has_seams = has_seams(&tile.look, side);
        let mut seamed_alike =
            self.looks.iter().filter(|look| are_seams_alike(cross_seams(look, side), seams)).peekable();
        let is_outlined = tile.look.seams.iter().all(|&seam| seam > 3.0 * FAINTEST_SEAM);
        let is_tiled = is_outlined || has_seams && seamed_alike.peek().is_some();
        let is_known = seamed_alike.any(|look| is_same_face(look.face, tile.look.face));
        match (&tile.glyph, is_known) {
            // Where open cells have no seams, the ground around the board may be just like them.
            (None, true) if !has_seams && self.is_open(tile.look.face, 1.6 * SAME_FACE) => ENOUGH - 0.04,
            (None, true) => 1.0,
            (None, false) if is_tiled => 0.8,
            (None, false) if self.is_seamless_cover(tile.look.face) => 0.7,
            (None, false) => 0.0,
            // The numbers of the rows and columns, beside the board.
            (Some(glyph), _) if !is_tiled && tile.is_number() && self.is_stray(glyph) => 0.2,
            _ if tile.is_marked() && (is_known || is_tiled) => 1.0,
            _ if tile.is_marked() && self.is_open(tile.look.face, SAME_FACE) => 0.9,
            _ if tile.is_marked() => 0.55,
            // A faint mark is a texture. A strong one is a pointer, or a sign that the lattice has drifted.
            (Some(glyph), true) if has_seams => ENOUGH + if glyph.strength < 50.0 { 0.1 } else { -0.1 },
            _ => 0.0,
        }
    }
}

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

/// Adds at most `reach` rows on each side. The surest joins first, so that the doubtful ones are judged last, and at their longest.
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
            let tiled = pairs.filter(|(tile, inner)| tile.is_marked() || !is_barer(&tile.look, inner, side));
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
