//! What is drawn on a tile, centred and scaled so that neither its colours nor its size matter.

use super::image::{Colour, difference, taps};
use super::ink::{self, INNER, Ink};
use super::order::quantile;
use super::patch::Patch;

/// Pixels across a glyph's shape.
const SHAPE: usize = 16;
/// A glyph's shape, then its colours, strength, size and place.
pub const FEATURES: usize = SHAPE * SHAPE + 12;

/// What the classifier is given.
#[derive(Clone)]
pub struct Glyph {
    /// Each is about 0 to 1.
    pub features: [f32; FEATURES],
    /// How far its ink is from the face.
    pub strength: f32,
    pub(super) colour: Colour,
    pub(super) stance: Stance,
}

/// Where in its tile a glyph stands and how tall it is, in samples. All of a game's numbers have much the same.
#[derive(Clone, Copy)]
pub struct Stance([f32; 3]);

impl Stance {
    fn of(dots: &[Dot], x: f32) -> Self {
        let total: f32 = dots.iter().map(|dot| dot.weight).sum();
        let row_at = |share: f32| {
            let mut left = share * total;
            let reaches = |dot: &&Dot| {
                left -= dot.weight;
                left <= 0.0
            };
            dots.iter().find(reaches).map_or(0.0, |dot| dot.place[1])
        };
        let [top, bottom] = [0.03, 0.97].map(row_at);
        Self([x, (top + bottom) / 2.0, bottom - top + 1.0])
    }

    /// The median. `None` for no glyphs.
    pub fn usual<'a>(glyphs: impl Iterator<Item = &'a Glyph> + Clone) -> Option<Self> {
        let median =
            |index: usize| quantile(&glyphs.clone().map(|glyph| glyph.stance.0[index]).collect::<Vec<_>>(), 0.5);
        Some(Self([median(0)?, median(1)?, median(2)?]))
    }

    pub fn is_like(self, Self([x, y, height]): Self) -> bool {
        let Self([own_x, own_y, own_height]) = self;
        (own_x - x).abs() < 6.0 && (own_y - y).abs() < 6.0 && (0.68..1.45).contains(&(own_height / height))
    }
}

/// A sample that belongs to the glyph.
struct Dot {
    place: [f32; 2],
    colour: Colour,
    weight: f32,
}

impl Glyph {
    /// `None` for a plain tile.
    pub(super) fn of(patch: &Patch) -> Option<Self> {
        let (ink, strength) = ink::of(patch)?;
        let dots = dots_of(patch, &ink, strength);
        let [x, y] = mean(&dots, |dot| dot.place);
        let [width, height] =
            mean(&dots, |dot| [(dot.place[0] - x).powi(2), (dot.place[1] - y).powi(2)]).map(f32::sqrt);
        let side = (4.2 * width.max(height)).clamp(9.0, 34.0);

        let mut features = [0.0; FEATURES];
        let (shape, traits) = features.split_at_mut(SHAPE * SHAPE);
        let columns = taps::<SHAPE>(x - side / 2.0, side, INNER);
        let rows = taps::<SHAPE>(y - side / 2.0, side, INNER);
        for (index, value) in shape.iter_mut().enumerate() {
            let sampled = rows[index / SHAPE].blend(|y| columns[index % SHAPE].blend(|x| ink[y][x]));
            *value = (sampled / strength - 0.12).clamp(0.0, 1.0);
        }
        // A flag's cloth and foot often differ in colour, and a digit's halves never do.
        let (upper, lower) = dots.split_at(dots.partition_point(|dot| dot.place[1] < y));
        let halves = [upper, lower].map(|half| mean(half, |dot| dot.colour));
        for (traits, [brightness, blue, red]) in traits.chunks_mut(3).zip(halves) {
            traits.copy_from_slice(&[
                (brightness - patch.face[0]) / 128.0,
                (blue - 128.0) / 48.0,
                (red - 128.0) / 48.0,
            ]);
        }
        let off_centre = |centre: f32| (centre - INNER as f32 / 2.0).abs() / 4.0;
        traits[6..].copy_from_slice(&[
            difference(halves[0], halves[1]) / strength.max(32.0) * 2.0,
            (strength / 64.0).min(1.0),
            side / 16.0 - 1.0,
            off_centre(x),
            off_centre(y),
            (width - height) / 4.0,
        ]);
        Some(Self { features, strength, colour: mean(&dots, |dot| dot.colour), stance: Stance::of(&dots, x) })
    }

    /// From 0 for the same shape to 1 for no ink in common.
    pub(super) fn unlikeness(&self, other: &Self) -> f32 {
        let mut apart = 0.0;
        let mut all = 0.01;
        for (own, others) in self.features[..SHAPE * SHAPE].iter().zip(&other.features) {
            apart += (own - others).powi(2);
            all += own * own + others * others;
        }
        apart / all
    }
}

/// Row by row.
fn dots_of(patch: &Patch, ink: &Ink, strength: f32) -> Vec<Dot> {
    let mut dots = Vec::with_capacity(INNER * INNER);
    for (y, row) in ink.iter().enumerate() {
        for (x, value) in row.iter().enumerate().filter(|&(_, &value)| value > 0.35 * strength) {
            // Ink at the very edge is more often a neighbour's than the glyph's.
            let from_edge = y.min(x).min(INNER - 1 - y).min(INNER - 1 - x);
            let centrality = ((from_edge as f32 + 0.3) / 4.0).min(1.0).powi(2);
            let weight = ((value / strength).min(1.0) - 0.35) * centrality;
            dots.push(Dot { place: [x as f32 + 0.5, y as f32 + 0.5], colour: ink::colour_at(patch, y, x), weight });
        }
    }
    dots
}

fn mean<const COUNT: usize>(dots: &[Dot], values: impl Fn(&Dot) -> [f32; COUNT]) -> [f32; COUNT] {
    let mut sums = [0.0; COUNT];
    let mut total = 1e-6;
    for dot in dots {
        sums.iter_mut().zip(values(dot)).for_each(|(sum, value)| *sum += dot.weight * value);
        total += dot.weight;
    }
    sums.map(|sum| sum / total)
}
