//! Draws a board in plain rectangles.

use minesweeper::Result;
use minesweeper::picture::{Area, Reading, read_picture};

/// Five by seven dots, a row a byte: 1 to 8, and then a flag.
const GLYPHS: [[u8; 7]; 9] = [
    [0x04, 0x0c, 0x04, 0x04, 0x04, 0x04, 0x0e],
    [0x0e, 0x11, 0x01, 0x02, 0x04, 0x08, 0x1f],
    [0x1e, 0x01, 0x01, 0x0e, 0x01, 0x01, 0x1e],
    [0x02, 0x06, 0x0a, 0x12, 0x1f, 0x02, 0x02],
    [0x1f, 0x10, 0x1e, 0x01, 0x01, 0x11, 0x0e],
    [0x0e, 0x10, 0x10, 0x1e, 0x11, 0x11, 0x0e],
    [0x1f, 0x01, 0x02, 0x04, 0x08, 0x08, 0x08],
    [0x0e, 0x11, 0x11, 0x0e, 0x11, 0x11, 0x0e],
    [0x18, 0x1e, 0x1f, 0x1e, 0x18, 0x10, 0x10],
];

pub type Colour = [u8; 3];

/// The colours of covered cells, open ones, numbers and flags.
pub const PLAIN: [Colour; 4] = [[120, 140, 170], [225, 225, 220], [20, 30, 90], [220, 20, 20]];

pub struct Sketch {
    pub width: usize,
    pub height: usize,
    pub rgba: Vec<u8>,
}

impl Sketch {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, rgba: [60, 60, 60, 255].repeat(width * height) }
    }

    /// What lies outside the picture is left out.
    pub fn fill(&mut self, [left, top, width, height]: [usize; 4], colour: Colour) {
        for y in top..(top + height).min(self.height) {
            for x in left..(left + width).min(self.width) {
                self.rgba[4 * (y * self.width + x)..][..3].copy_from_slice(&colour);
            }
        }
    }

    /// `across` and `down` give the place of each line.
    pub fn board(
        &mut self,
        rows: &[impl AsRef<[u8]>],
        across: impl Fn(usize) -> usize,
        down: impl Fn(usize) -> usize,
        [covered, open, ink, cloth]: [Colour; 4],
    ) {
        for (row, symbols) in rows.iter().enumerate() {
            for (col, &symbol) in symbols.as_ref().iter().enumerate() {
                let [x, y, width, height] =
                    [across(col), down(row), across(col + 1) - across(col), down(row + 1) - down(row)];
                let tile = [x + 1, y + 1, width.saturating_sub(2), height.saturating_sub(2)];
                self.fill(tile, if symbol.is_ascii_digit() { open } else { covered });
                let Some(glyph) = b"12345678F".iter().position(|&known| known == symbol) else { continue };
                let dot = width.min(height) / 11;
                for (line, place) in (0..35).map(|index| (index / 5, index % 5)) {
                    if GLYPHS[glyph][line] >> (4 - place) & 1 == 1 {
                        let rect = [
                            x + (width - 5 * dot) / 2 + place * dot,
                            y + (height - 7 * dot) / 2 + line * dot,
                            dot,
                            dot,
                        ];
                        self.fill(rect, if symbol == b'F' { cloth } else { ink });
                    }
                }
            }
        }
    }

    pub fn read(&self, area: Area) -> Result<Reading> {
        read_picture(self.rgba.clone(), self.width, self.height, area)
    }
}
