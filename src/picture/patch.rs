//! One cell's pixels at a fixed size, and how its tile looks.

use std::array::from_fn;

use super::image::{Colour, Image, Rect, difference};

/// Samples across a cell.
pub const CELL: usize = 32;
/// Samples beyond each edge, so that a line on the edge is seen whole.
pub const MARGIN: usize = 2;
pub const SIDE: usize = CELL + 2 * MARGIN;

pub struct Patch {
    pub pixels: [[Colour; SIDE]; SIDE],
    /// The colour that the glyph, if there is one, is drawn on.
    pub face: Colour,
}

impl Patch {
    pub fn of(image: &Image, cell: Rect) -> Self {
        let margin = MARGIN as f32 / CELL as f32;
        let pixels = image.sample(cell.grown(cell.width * margin, cell.height * margin));
        Self { face: face_of(&pixels), pixels }
    }
}

/// The commonest colour. The centre is left out, since a bold glyph may cover most of it.
fn face_of(pixels: &[[Colour; SIDE]; SIDE]) -> Colour {
    const BIN: f32 = 8.0;
    let mut colours = Vec::with_capacity(SIDE * SIDE / 2);
    for y in 4..SIDE - 4 {
        let is_central = |at: usize| (11..SIDE - 11).contains(&at);
        let columns = (4 + y % 2..SIDE - 4).step_by(2).filter(|&x| !is_central(x) || !is_central(y));
        colours.extend(columns.map(|x| pixels[y][x]));
    }
    let mut counts = [0; 34];
    colours.iter().for_each(|colour| counts[(colour[0] / BIN) as usize + 1] += 1);
    let fullest = (0..32).max_by_key(|&bin| 2 * counts[bin] + 3 * counts[bin + 1] + 2 * counts[bin + 2]).unwrap_or(0);
    colours.retain(|colour| (colour[0] - (fullest as f32 + 0.5) * BIN).abs() <= 2.5 * BIN);
    from_fn(|channel| {
        let mut counts = [0; 256];
        colours.iter().for_each(|colour| counts[usize::from((colour[channel] + 0.5) as u8)] += 1);
        let mut below = 0;
        let median = counts.iter().position(|count| {
            below += count;
            2 * below > colours.len()
        });
        median.unwrap_or(0) as f32
    })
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
        let profiles: [[f32; 7]; 4] = from_fn(|side| from_fn(|depth| brightness(patch, side, depth) - patch.face[0]));
        let range = |profile: [f32; 7]| {
            profile.into_iter().fold(f32::MIN, f32::max) - profile.into_iter().fold(f32::MAX, f32::min)
        };
        Self {
            face: patch.face,
            rims: profiles.map(|profile| [(profile[2] + profile[3]) / 2.0, (profile[4] + profile[5]) / 2.0]),
            seams: profiles.map(range),
        }
    }

    pub fn distance(&self, other: &Self) -> f32 {
        let apart = |side: usize| {
            let [own, others] = [self, other].map(|look| look.rims[side]);
            ((own[0] - others[0]).abs() + (own[1] - others[1]).abs()).min(90.0)
        };
        let mut sides: [f32; 4] = from_fn(apart);
        sides.sort_unstable_by(f32::total_cmp);
        // One side may lie against the frame, so the most unlike counts only as much as the next.
        difference(self.face, other.face) + (sides[0] + sides[1] + 2.0 * sides[2]) / 11.0
    }
}

/// The mean along the middle of a side, at a depth from the patch's edge.
fn brightness(patch: &Patch, side: usize, depth: usize) -> f32 {
    let middle = SIDE / 2 - 8..SIDE / 2 + 8;
    let far = SIDE - 1 - depth;
    let at = |along: usize| [(depth, along), (along, far), (far, along), (along, depth)][side];
    middle.map(at).map(|(y, x)| patch.pixels[y][x][0]).sum::<f32>() / 16.0
}
