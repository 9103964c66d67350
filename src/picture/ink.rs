//! How far each sample of a tile is from the tile's face, without its bevels and lines.

use super::image::{Colour, difference};
use super::patch::{CELL, MARGIN, Patch};

/// The cell's very edge is left out.
const INSET: usize = 2;
pub const INNER: usize = CELL - 2 * INSET;
/// How far a bevel may reach into the rest.
const BORDER: usize = 6;
/// Fainter ink than this is noise.
const FAINTEST: f32 = 7.0;

pub type Ink = [[f32; INNER]; INNER];

pub fn colour_at(patch: &Patch, y: usize, x: usize) -> Colour {
    patch.pixels[MARGIN + INSET + y][MARGIN + INSET + x]
}

/// The ink and its strength. `None` for a plain tile.
pub fn of(patch: &Patch) -> Option<(Ink, f32)> {
    let mut ink = [[0.0; INNER]; INNER];
    for (y, row) in ink.iter_mut().enumerate() {
        row.iter_mut().enumerate().for_each(|(x, value)| *value = difference(colour_at(patch, y, x), patch.face));
    }
    let middle = ink[BORDER..INNER - BORDER].iter().flat_map(|row| &row[BORDER..INNER - BORDER]);
    // Nearly the strongest, which a speck does not change.
    let strength = 255.0 - lowest(middle.map(|value| 255.0 - value), 6);
    (strength > FAINTEST).then(|| (without_borders(ink), strength))
}

/// Takes out ink near an edge that runs along all of it.
fn without_borders(mut ink: Ink) -> Ink {
    let mut rows = [0.0; INNER];
    let mut columns = [0.0; INNER];
    for line in (0..BORDER).chain(INNER - BORDER..INNER) {
        rows[line] = lowest(ink[line].iter().copied(), 3);
        columns[line] = lowest(ink.iter().map(|row| row[line]), 3);
    }
    for (values, row) in ink.iter_mut().zip(rows) {
        values.iter_mut().zip(columns).for_each(|(value, column)| *value = (*value - row.max(column)).max(0.0));
    }
    ink
}

/// The lowest value but `skipped`, as a whole number from 0 to 255.
fn lowest(values: impl Iterator<Item = f32>, skipped: usize) -> f32 {
    let mut bytes: Vec<u8> = values.map(|value| value as u8).collect();
    f32::from(*bytes.select_nth_unstable(skipped).1)
}
