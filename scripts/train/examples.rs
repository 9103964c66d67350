//! Cuts drawn boards into labelled glyphs, as carelessly as the reader's grid may.

use std::io::{BufRead, Result};

use minesweeper::picture::Rect;
use minesweeper::picture::training::{CLASSES, Glyph, Image, glyph_in};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

/// Fainter marks are a tile's texture, and never something that lies on it.
const FAINT: f32 = 35.0;

pub struct Example {
    pub glyph: Glyph,
    /// One of `CLASSES`.
    pub class: u8,
}

/// An even draw from `-reach` to `reach`.
pub fn jitter(rng: &mut impl RngCore, reach: f32) -> f32 {
    (rng.next_u32() as f32 / u32::MAX as f32 * 2.0 - 1.0) * reach
}

fn take(input: &mut impl BufRead, length: usize) -> Result<Vec<u8>> {
    let mut bytes = vec![0; length];
    input.read_exact(&mut bytes)?;
    Ok(bytes)
}

pub fn read(mut input: impl BufRead) -> Result<Vec<Example>> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let mut examples = Vec::new();
    while !input.fill_buf()?.is_empty() {
        let head = take(&mut input, 28)?;
        let [width, height, side, left, top, across, down] =
            std::array::from_fn(|index| f32::from_le_bytes(head.as_chunks().0[index]));
        let symbols = take(&mut input, (side * side) as usize)?;
        let image = Image::from_rgba(take(&mut input, 4 * (width * height) as usize)?, width as usize, height as usize);
        let cell = |row: f32, col: f32, size: f32| Rect {
            x: left + col * across / side,
            y: top + row * down / side,
            width: size * across / side,
            height: size * down / side,
        };
        for (index, symbol) in symbols.into_iter().enumerate() {
            let row = (index / side as usize) as f32;
            let col = (index % side as usize) as f32;
            let class = match symbol {
                b'#' => b'.',
                _ if CLASSES.contains(&symbol) => symbol,
                _ => b'x',
            };
            let mut add = |rect, class| {
                let glyph = glyph_in(&image, rect).filter(|glyph| class != b'x' || glyph.strength > FAINT);
                examples.extend(glyph.map(|glyph| Example { glyph, class }));
            };
            add(cell(row + jitter(rng, 0.07), col + jitter(rng, 0.07), 1.0), class);
            // Blank tiles are seldom marked enough to be asked about, so there would be too few.
            if class == b'.' {
                add(cell(row + jitter(rng, 0.11), col + jitter(rng, 0.11), 1.0), class);
            }
            // A wrong grid must not look like a board.
            match rng.next_u32() % 40 {
                0 => add(cell(row + 0.5 + jitter(rng, 0.1), col + jitter(rng, 0.5), 1.0), b'x'),
                1 => add(cell(row + jitter(rng, 0.5), col + 0.5 + jitter(rng, 0.1), 1.0), b'x'),
                2 if class != b'.' => add(cell(row, col, 2.0), b'x'),
                _ => {}
            }
        }
    }
    Ok(examples)
}
