//! How a tile looks, apart from its glyph.

use std::array::from_fn;

use super::image::{Colour, difference};
use super::patch::{MARGIN, Patch, SIDE};
use crate::solver::Side;

/// A seam with less contrast than this is not there.
pub const FAINTEST_SEAM: f32 = 3.5;
/// Two faces within this difference are one colour.
pub const SAME_FACE: f32 = 11.0;

pub fn is_same_face(one: Colour, other: Colour) -> bool {
    difference(one, other) < SAME_FACE
}

/// Its sides are in the order top, right, bottom, left.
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

    /// The two seams that part a tile from the next ones in a row beyond this side. A frame has none.
    fn cross_seams(&self, side: Side) -> [f32; 2] {
        [self.seams[(side as usize + 1) % 4], self.seams[(side as usize + 3) % 4]]
    }

    pub fn has_seams(&self, side: Side) -> bool {
        self.cross_seams(side).iter().all(|&seam| seam > FAINTEST_SEAM)
    }

    pub fn is_seamed_like(&self, other: &Self, side: Side) -> bool {
        let mut pairs = self.cross_seams(side).into_iter().zip(other.cross_seams(side));
        pairs.all(|(own, others)| own.max(others) < 2.0 * own.min(others) + FAINTEST_SEAM)
    }

    /// Whether its seams are far fainter than another's.
    pub fn is_barer_than(&self, other: &Self, side: Side) -> bool {
        let [own, others] = [self, other].map(|look| look.cross_seams(side));
        4.0 * own[0].max(own[1]) + 2.0 * FAINTEST_SEAM < others[0].min(others[1])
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
