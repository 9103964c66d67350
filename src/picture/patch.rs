//! One cell's pixels at a fixed size, and how its tile looks.

use std::array::from_fn;

use super::face;
use super::image::{Colour, Image, Rect, difference};

/// Samples across a cell.
pub const CELL: usize = 32;
/// Samples beyond each edge, so that a line on the edge is seen whole.
pub const MARGIN: usize = 2;
pub const SIDE: usize = CELL + 2 * MARGIN;

pub type Pixels = [[Colour; SIDE]; SIDE];

pub struct Patch {
    pub pixels: Pixels,
    /// The colour that the glyph, if there is one, is drawn on.
    pub face: Colour,
    /// Another that it may be.
    pub rival: Option<Colour>,
}

impl Patch {
    pub fn of(image: &Image, cell: Rect) -> Self {
        let margin = MARGIN as f32 / CELL as f32;
        let pixels = image.sample(cell.grown(cell.width * margin, cell.height * margin));
        let (face, rival) = face::candidates(&pixels);
        Self { pixels, face, rival }
    }

    /// The same with the rival for its face.
    pub fn inverted(&self) -> Option<Self> {
        Some(Self { pixels: self.pixels, face: self.rival?, rival: None })
    }
}

/// A tile, apart from its glyph. Its sides are in the order top, right, bottom, left.
#[derive(Debug, Clone, Copy)]
pub struct Look {
    pub face: Colour,
    /// How much brighter than the face each side is, at its very edge and just inside.
    rims: [[f32; 2]; 4],
    /// The contrast across each edge: of a line, a gap, a bevel or a chequer.
    pub seams: [f32; 4],
}

impl Look {
    pub fn of(patch: &Patch) -> Self {
        let profiles: [[Colour; 7]; 4] = from_fn(|side| from_fn(|depth| along_side(patch, side, depth)));
        let rim =
            |profile: [Colour; 7], depth: usize| (profile[depth][0] + profile[depth + 1][0]) / 2.0 - patch.face[0];
        let contrast = |profile: [Colour; 7]| {
            let extreme = |pick: fn(f32, f32) -> f32| {
                profile.into_iter().fold(profile[0], |one, other| from_fn(|channel| pick(one[channel], other[channel])))
            };
            difference(extreme(f32::min), extreme(f32::max))
        };
        Self {
            face: patch.face,
            rims: profiles.map(|profile| [rim(profile, MARGIN), rim(profile, MARGIN + 2)]),
            seams: profiles.map(contrast),
        }
    }

    pub fn distance(&self, other: &Self) -> f32 {
        let apart = |side: usize| {
            let [own, others] = [self, other].map(|look| look.rims[side]);
            ((own[0] - others[0]).abs() + (own[1] - others[1]).abs()).min(90.0)
        };
        let [top, right, bottom, left] = from_fn(apart);
        let farthest = top.max(right).max(bottom).max(left);
        let next = top.max(right).min(bottom.max(left)).max(top.min(right)).max(bottom.min(left));
        // One side may lie against the frame, so the most unlike counts only as much as the next.
        difference(self.face, other.face) + (top + right + bottom + left - farthest + next) / 11.0
    }
}

/// The mean along the middle of a side, at a depth from the patch's edge.
fn along_side(patch: &Patch, side: usize, depth: usize) -> Colour {
    let middle = SIDE / 2 - 8..SIDE / 2 + 8;
    let far = SIDE - 1 - depth;
    let mut sum = [0.0; 3];
    for along in middle.clone() {
        let (y, x) = [(depth, along), (along, far), (far, along), (along, depth)][side];
        sum = from_fn(|channel| sum[channel] + patch.pixels[y][x][channel]);
    }
    sum.map(|sum| sum / middle.len() as f32)
}
