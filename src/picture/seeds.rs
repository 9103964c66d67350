//! Where a picture repeats itself both across and down, at any size: the places to look for a board.

use std::array::from_fn;

use super::edges::mean_around;
use super::image::{Image, Layer, Rect, Tap, edge_strength};
use super::order::sorted_by;

/// A window's side, in its layer's pixels. Windows overlap by half.
const WINDOW: usize = 96;
const STRIDE: usize = WINDOW / 2;
/// The pitches tried in each layer, in tenths of a pixel. The next layer has those twice as large.
const TENTHS: std::ops::Range<usize> = 78..225;
const LONGEST_LAG: usize = 68;
/// How much longer one side of a cell may be than the other.
const MOST_OBLONG: f32 = 1.36;
const WEAKEST: f32 = 0.12;

/// A part of the picture that seems to hold cells of one size.
#[derive(Debug, Clone, Copy)]
pub struct Seed {
    pub window: Rect,
    /// A cell's width and height, roughly.
    pub pitch: [f32; 2],
    strength: f32,
}

impl Seed {
    /// Whether both would lead to the same grid.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_near = self.window.grown(self.window.width, self.window.height).contains(other.window.centre());
        is_near && self.has_pitch_of(other)
    }

    pub fn has_pitch_of(&self, other: &Self) -> bool {
        (0..2).all(|axis| (self.pitch[axis] / other.pitch[axis] - 1.0).abs() < 0.04)
    }
}

/// The strongest come first.
pub fn find(image: &Image, area: Rect) -> Vec<Seed> {
    let mut seeds = Vec::new();
    for layer in &image.layers {
        add_seeds(layer, area, &mut seeds);
    }
    sorted_by(seeds, |seed| -seed.strength)
}

fn add_seeds(layer: &Layer, area: Rect, seeds: &mut Vec<Seed>) {
    let [columns, rows] = layer.span(area);
    if columns.len().min(rows.len()) < 20 {
        return;
    }
    // Edges that stand upright are summed down each band of rows, and those that lie flat along each band of columns.
    let mut upright = vec![vec![0.0; columns.len()]; rows.len().div_ceil(STRIDE)];
    let mut flat = vec![vec![0.0; rows.len()]; columns.len().div_ceil(STRIDE)];
    for y in 1..rows.len() {
        let above = &layer.row(rows.start + y - 1)[columns.clone()];
        let row = &layer.row(rows.start + y)[columns.clone()];
        add_edges(above, row, &mut upright[y / STRIDE], flat.iter_mut().map(|band| &mut band[y]));
    }
    for down in 0..(upright.len() - 1).max(1) {
        for across in 0..(flat.len() - 1).max(1) {
            let profiles = [profile(&upright[down..], across), profile(&flat[across..], down)];
            let Some((strength, pitch)) = best_pitch(&profiles) else { continue };
            let window = Rect {
                x: (columns.start + across * STRIDE) as f32 * layer.scale,
                y: (rows.start + down * STRIDE) as f32 * layer.scale,
                width: profiles[0].len() as f32 * layer.scale,
                height: profiles[1].len() as f32 * layer.scale,
            };
            seeds.push(Seed { window, pitch: pitch.map(|pitch| pitch * layer.scale), strength });
        }
    }
}

/// Not inlined, for the reason that `image.rs` gives for its rows.
#[inline(never)]
fn add_edges<'a>(above: &[[u8; 4]], row: &[[u8; 4]], upright: &mut [f32], flat: impl Iterator<Item = &'a mut f32>) {
    for (sum, pair) in upright[1..].iter_mut().zip(row.windows(2)) {
        *sum += edge_strength(pair[0], pair[1]);
    }
    for (sum, (above, row)) in flat.zip(above.chunks(STRIDE).zip(row.chunks(STRIDE))) {
        *sum = above.iter().zip(row).map(|(&above, &pixel)| edge_strength(above, pixel)).sum();
    }
}

/// A window's share of the first two bands.
fn profile(bands: &[Vec<f32>], step: usize) -> Vec<f32> {
    let span = step * STRIDE..(step * STRIDE + WINDOW).min(bands[0].len());
    span.map(|index| bands.iter().take(2).map(|band| band[index]).sum::<f32>() / WINDOW as f32).collect()
}

fn best_pitch(profiles: &[Vec<f32>; 2]) -> Option<(f32, [f32; 2])> {
    let across = rhythms(&profiles[0])?;
    let down = rhythms(&profiles[1])?;
    let mut best = None;
    let mut strongest = WEAKEST;
    for &(width, across) in &across {
        for &(height, down) in &down {
            let oblong = (width / height).max(height / width);
            let handicap = if oblong < 1.05 { 1.0 } else { 0.75 };
            let strength = handicap * (0.7 * across.min(down) + 0.3 * across.max(down));
            if oblong <= MOST_OBLONG && strength > strongest {
                strongest = strength;
                best = Some((strength, [width, height]));
            }
        }
    }
    best
}

/// Each pitch at which a profile repeats, and how well. `None` for an even profile.
fn rhythms(profile: &[f32]) -> Option<Vec<(f32, f32)>> {
    let likeness = autocorrelation(profile)?;
    let longest = (LONGEST_LAG - 1).min(profile.len() * 7 / 10) as f32;
    let strength = |tenths: usize| {
        let pitch = tenths as f32 / 10.0;
        let repeats = ((longest / pitch) as usize).min(5);
        let comb = |offset: f32| {
            let at = |repeat: usize| Tap::at((repeat as f32 - offset) * pitch, LONGEST_LAG).blend(|lag| likeness[lag]);
            (1..=repeats).map(at).sum::<f32>() / repeats.max(2) as f32
        };
        // Two or three cells together repeat just as well as one.
        comb(0.0) - 0.6 * comb(0.5).max(comb(1.0 / 3.0).min(comb(2.0 / 3.0))).max(0.0)
    };
    let strengths: Vec<f32> = TENTHS.map(strength).collect();
    let is_peak = |three: &[f32]| three[1] > 0.05 && three[1] > three[0] && three[1] >= three[2];
    let peaks = strengths.windows(3).zip(TENTHS.skip(1)).filter(|(three, _)| is_peak(three));
    Some(peaks.map(|(three, tenths)| (tenths as f32 / 10.0, three[1])).collect())
}

/// How like itself a profile is at each lag, from -1 to 1.
fn autocorrelation(profile: &[f32]) -> Option<[f32; LONGEST_LAG]> {
    /// The variance that JPEG's blocks and a GIF's dither give to an even area.
    const NOISE: f32 = 0.004;
    let around = |index: usize, reach: usize| mean_around(profile, index, reach);
    let ripple = |index: usize| (profile[index] + around(index, 1)) / 2.0 - around(index, 11);
    let ripples: Vec<f32> = (0..profile.len()).map(ripple).collect();
    let product = |lag: usize| {
        let sum: f32 = ripples.iter().zip(ripples.iter().skip(lag)).map(|(one, other)| one * other).sum();
        sum / (profile.len() as f32 - 0.7 * lag as f32).max(1.0)
    };
    let variance = product(0);
    (variance > NOISE).then(|| from_fn(|lag| product(lag) / (variance + NOISE)))
}
