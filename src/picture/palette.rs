//! The looks that a board is known to have, and whether a tile beside it is like them.

use super::glyph::{Glyph, Stance};
use super::image::{Colour, difference};
use super::look::{FAINTEST_SEAM, Look, SAME_FACE, is_same_face};
use super::tile::Tile;
use crate::solver::Side;

/// The mean credit that a row needs to join the board.
pub const ENOUGH: f32 = 0.6;
/// Bounds the work for each tile, in a picture of noise.
const MOST_LOOKS: usize = 300;

#[derive(Default)]
pub struct Palette {
    looks: Vec<Look>,
    /// What numbers are drawn on.
    open_faces: Vec<Colour>,
    stance: Option<Stance>,
}

impl Palette {
    pub fn learn(&mut self, tile: &Tile) {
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
    pub fn credit(&self, tile: &Tile, side: Side) -> f32 {
        let has_seams = tile.look.has_seams(side);
        let mut seamed_alike = self.looks.iter().filter(|look| look.is_seamed_like(&tile.look, side)).peekable();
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
