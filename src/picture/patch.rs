//! One cell's pixels at a fixed size.

use super::face;
use super::image::{Colour, Image, Rect};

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
