//! What is drawn on a tile, centred and scaled so that neither its colours nor its size matter.

use std::array::from_fn;

use super::image::{Colour, difference, taps};
use super::patch::{CELL, MARGIN, Patch};

/// The cell's rim is left out.
const INSET: usize = 2;
const INNER: usize = CELL - 2 * INSET;
/// Pixels across a glyph's shape.
const SHAPE: usize = 16;
/// A glyph's shape, then its colours, strength, size and place.
pub const FEATURES: usize = SHAPE * SHAPE + 12;
/// Fainter ink than this is noise.
const FAINTEST: f32 = 7.0;

type Ink = [[f32; INNER]; INNER];

/// What the classifier is given.
#[derive(Clone)]
pub struct Glyph {
    /// Each is about 0 to 1.
    pub features: [f32; FEATURES],
    /// How far its ink is from the face.
    pub strength: f32,
    pub(super) colour: Colour,
}

impl Glyph {
    /// `None` for a plain tile.
    pub(super) fn of(patch: &Patch) -> Option<Self> {
        let pixel = |y: usize, x: usize| patch.pixels[MARGIN + INSET + y][MARGIN + INSET + x];
        let mut ink: Ink = from_fn(|y| from_fn(|x| difference(pixel(y, x), patch.face)));
        erase_borders(&mut ink);
        let strength = strength_of(&ink);
        if strength < FAINTEST {
            return None;
        }
        let weight = |y: usize, x: usize| ((ink[y][x] / strength).min(1.0) - 0.35).max(0.0) * centrality(y, x);
        let weights: Ink = from_fn(|y| from_fn(|x| weight(y, x)));
        let mean = |value: &dyn Fn(usize, usize) -> f32| weighted_mean(&weights, 0..INNER, value);
        let centre_x = mean(&|_, x| x as f32 + 0.5);
        let centre_y = mean(&|y, _| y as f32 + 0.5);
        let spread_x = mean(&|_, x| (x as f32 + 0.5 - centre_x).powi(2));
        let spread_y = mean(&|y, _| (y as f32 + 0.5 - centre_y).powi(2));
        let side = (4.2 * spread_x.max(spread_y).sqrt()).clamp(9.0, 34.0);

        let mut features = [0.0; FEATURES];
        let (shape, traits) = features.split_at_mut(SHAPE * SHAPE);
        let columns = taps::<SHAPE>(centre_x - side / 2.0, side, INNER);
        let rows = taps::<SHAPE>(centre_y - side / 2.0, side, INNER);
        for (index, value) in shape.iter_mut().enumerate() {
            let sampled = rows[index / SHAPE].blend(|y| columns[index % SHAPE].blend(|x| ink[y][x]));
            *value = (sampled / strength - 0.12).clamp(0.0, 1.0);
        }
        // A flag's cloth and foot often differ in colour, and a digit's halves never do.
        let colour_of = |rows: std::ops::Range<usize>| -> Colour {
            from_fn(|channel| weighted_mean(&weights, rows.clone(), &|y, x| pixel(y, x)[channel]))
        };
        let middle = (centre_y as usize).clamp(1, INNER - 1);
        let halves = [colour_of(0..middle), colour_of(middle..INNER)];
        for (traits, [brightness, blue, red]) in traits.chunks_mut(3).zip(halves) {
            traits.copy_from_slice(&[(brightness - patch.face[0]) / 128.0, blue / 48.0 - 2.67, red / 48.0 - 2.67]);
        }
        let off_centre = |centre: f32| (centre - INNER as f32 / 2.0).abs() / 4.0;
        traits[6..].copy_from_slice(&[
            difference(halves[0], halves[1]) / strength.max(32.0) * 2.0,
            (strength / 64.0).min(1.0),
            side / 16.0 - 1.0,
            off_centre(centre_x),
            off_centre(centre_y),
            (spread_x.sqrt() - spread_y.sqrt()) / 4.0,
        ]);
        Some(Self { features, strength, colour: colour_of(0..INNER) })
    }

    /// From 0 for the same shape to 1 for no ink in common.
    pub(super) fn unlikeness(&self, other: &Self) -> f32 {
        let pairs = || self.features[..SHAPE * SHAPE].iter().zip(&other.features);
        let apart: f32 = pairs().map(|(own, others)| (own - others).powi(2)).sum();
        apart / pairs().map(|(own, others)| own * own + others * others).sum::<f32>().max(0.01)
    }
}

/// Takes out what is left of bevels and lines: ink near an edge that runs along all of it.
fn erase_borders(ink: &mut Ink) {
    let floor = |line: usize, value: &dyn Fn(usize) -> f32| {
        let is_outer = !(6..INNER - 6).contains(&line);
        let mut values: [u8; INNER] = from_fn(|along| if is_outer { value(along) as u8 } else { 0 });
        f32::from(*values.select_nth_unstable(3).1)
    };
    let rows: [f32; INNER] = from_fn(|y| floor(y, &|x| ink[y][x]));
    let columns: [f32; INNER] = from_fn(|x| floor(x, &|y| ink[y][x]));
    for (values, row) in ink.iter_mut().zip(rows) {
        for (value, column) in values.iter_mut().zip(columns) {
            *value = (*value - row.max(column)).max(0.0);
        }
    }
}

/// Nearly the strongest ink, away from the edges.
fn strength_of(ink: &Ink) -> f32 {
    const CORE: usize = INNER - 10;
    let mut values: [u8; CORE * CORE] = from_fn(|index| ink[5 + index / CORE][5 + index % CORE] as u8);
    f32::from(*values.select_nth_unstable(CORE * CORE - 8).1)
}

/// Ink at the very edge is more often a neighbour's than the glyph's.
fn centrality(y: usize, x: usize) -> f32 {
    let from_edge = y.min(x).min(INNER - 1 - y).min(INNER - 1 - x);
    ((from_edge as f32 + 0.3) / 4.0).min(1.0).powi(2)
}

fn weighted_mean(weights: &Ink, rows: std::ops::Range<usize>, value: &dyn Fn(usize, usize) -> f32) -> f32 {
    let mut sum = 0.0;
    let mut total = 1e-6;
    for y in rows {
        for (x, &weight) in weights[y].iter().enumerate().filter(|&(_, &weight)| weight > 0.0) {
            sum += weight * value(y, x);
            total += weight;
        }
    }
    sum / total
}
