//! Cuts drawn boards into labelled glyphs, as carelessly as the reader's grid may.

use std::io::{BufRead, Result};

use minesweeper::picture::Rect;
use minesweeper::picture::training::{CLASSES, Glyph, Image, glyphs_in};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

/// Fainter marks are a tile's texture, and never something that lies on it.
const FAINT: f32 = 35.0;

pub struct Example {
    pub glyph: Glyph,
    /// One of `CLASSES`.
    pub class: u8,
}

/// As `samples.js` writes it.
struct Board {
    image: Image,
    /// Cells a side.
    side: usize,
    first_cell: Rect,
    /// The brightness of open tiles, and of covered ones.
    faces: [f32; 2],
    symbols: Vec<u8>,
}

/// An even draw from `-reach` to `reach`.
pub fn jitter(rng: &mut impl RngCore, reach: f32) -> f32 {
    (rng.next_u32() as f32 / u32::MAX as f32 * 2.0 - 1.0) * reach
}

pub fn read(mut input: impl BufRead) -> Result<Vec<Example>> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let mut examples = Vec::new();
    while !input.fill_buf()?.is_empty() {
        Board::read(&mut input)?.cut_up(rng, &mut examples);
    }
    Ok(examples)
}

impl Board {
    fn read(input: &mut impl BufRead) -> Result<Self> {
        let mut take = |length: usize| {
            let mut bytes = vec![0; length];
            input.read_exact(&mut bytes).map(|()| bytes)
        };
        let head = take(36)?;
        let [width, height, side, x, y, across, down, open, covered] =
            std::array::from_fn(|index| f32::from_le_bytes(head.as_chunks().0[index]));
        let symbols = take((side * side) as usize)?;
        let image = Image::from_rgba(take(4 * (width * height) as usize)?, width as usize, height as usize);
        let first_cell = Rect { x, y, width: across / side, height: down / side };
        Ok(Self { image, side: side as usize, first_cell, faces: [open, covered], symbols })
    }

    fn cell(&self, row: f32, col: f32, size: f32) -> Rect {
        let Rect { x, y, width, height } = self.first_cell;
        Rect { x: x + col * width, y: y + row * height, width: size * width, height: size * height }
    }

    fn cut_up(&self, rng: &mut impl RngCore, examples: &mut Vec<Example>) {
        let mut add = |glyph: Option<Glyph>, class: u8| {
            let class_of = |glyph: &Glyph| if class == b'x' && glyph.strength < FAINT { b'.' } else { class };
            examples.extend(glyph.map(|glyph| Example { class: class_of(&glyph), glyph }));
        };
        for (index, &symbol) in self.symbols.iter().enumerate() {
            let row = (index / self.side) as f32;
            let col = (index % self.side) as f32;
            let class = match symbol {
                b'#' => b'.',
                _ if CLASSES.contains(&symbol) => symbol,
                _ => b'x',
            };
            let glyphs = |cell| glyphs_in(&self.image, cell, self.faces[usize::from(b"#F?".contains(&symbol))]);
            // Blank tiles are seldom marked enough to be asked about, so they are looked at twice.
            for _ in 0..if class == b'.' { 2 } else { 1 } {
                let [glyph, inverted] = glyphs(self.cell(row + jitter(rng, 0.08), col + jitter(rng, 0.08), 1.0));
                add(glyph, class);
                add(inverted.filter(|_| class != b'.' && rng.next_u32().is_multiple_of(4)), b'x');
            }
            // Neither a wrong grid nor the frame may look like a board's cell.
            let beyond = if rng.next_u32().is_multiple_of(2) { -1.0 } else { self.side as f32 };
            let wrong = match rng.next_u32() % 40 {
                0 => self.cell(row + 0.5 + jitter(rng, 0.1), col + jitter(rng, 0.5), 1.0),
                1 => self.cell(row + jitter(rng, 0.5), col + 0.5 + jitter(rng, 0.1), 1.0),
                2 if class != b'.' => self.cell(row, col, 2.0),
                3 => self.cell(beyond + jitter(rng, 0.08), col, 1.0),
                4 => self.cell(row, beyond + jitter(rng, 0.08), 1.0),
                _ => continue,
            };
            let [glyph, _] = glyphs(wrong);
            add(glyph, b'x');
        }
    }
}
