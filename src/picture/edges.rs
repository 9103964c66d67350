//! The edges that cross one axis of a picture, and the pitch and place of the grid that they tell.

use std::f32::consts::TAU;

use super::image::{Layer, Rect, edge_strength};
use super::order::quantile;

/// Scans of the picture for each row of cells.
const SCANS: f32 = 12.0;
/// An edge that lasts for this share of a cell is a line. Few glyphs have a stroke so long.
const LINE: f32 = 0.55;

/// All lengths are in the layer's pixels.
pub struct Edges {
    /// The place of each scan's first edge.
    start: usize,
    /// The strength of the edge at each place, negative where it gets darker.
    scans: Vec<Vec<f32>>,
    /// How many scans a line crosses.
    line_length: usize,
    /// Edges that run along the axis, as the tops of glyphs do in the middle of each cell.
    parallel: Vec<f32>,
}

impl Edges {
    /// `axis` is 0 for across and 1 for down.
    pub fn of(layer: &Layer, area: Rect, axis: usize, other_pitch: f32) -> Option<Self> {
        let spans = layer.span(area);
        let places = spans[axis].start + 1..spans[axis].end;
        let step = ((other_pitch / SCANS).round() as usize).max(1);
        let others = (spans[1 - axis].start + step..spans[1 - axis].end).step_by(step);
        if places.len() < 8 || others.len() < 4 {
            return None;
        }
        let pixel =
            |place: usize, other: usize| if axis == 0 { layer.row(other)[place] } else { layer.row(place)[other] };
        let mut parallel = vec![0.0; places.len()];
        let mut scans = Vec::new();
        for other in others {
            let edge = |(place, parallel): (usize, &mut f32)| {
                let before = pixel(place - 1, other);
                let after = pixel(place, other);
                *parallel += edge_strength(pixel(place, other - step), after);
                edge_strength(before, after) * if after < before { -1.0 } else { 1.0 }
            };
            scans.push(places.clone().zip(&mut parallel).map(edge).collect());
        }
        let line_length = (LINE * other_pitch / step as f32).ceil() as usize;
        Some(Self { start: places.start, scans, line_length, parallel })
    }

    /// Like cells look alike, so the edges match themselves at a whole number of cells. The farther, the more exact.
    /// The numbers are even, for a chequer's sake.
    pub fn pitch_near(&self, rough: f32, tolerance: f32) -> f32 {
        let length = self.parallel.len() as f32;
        let mut pitch = rough;
        let mut reach = 1.0 + 2.0 * rough * tolerance;
        let mut first_match = 0.0;
        let mut cells = 2.0;
        while (cells + 1.0) * pitch < length {
            let (lag, likeness) = self.best_lag(cells * pitch, reach);
            // The board is shorter than that.
            if likeness <= 0.3 * first_match {
                break;
            }
            first_match = likeness.max(first_match);
            pitch = lag / cells;
            reach = 1.6 + 0.1 * cells;
            cells = 2.0 * (0.75 * cells).ceil();
        }
        pitch
    }

    /// Where the edges match themselves best, to a fraction of a pixel, and how well.
    fn best_lag(&self, near: f32, reach: f32) -> (f32, f32) {
        let first = ((near - reach).round() as usize).max(2) - 1;
        let lags = first..=(near + reach).round() as usize + 1;
        let product = |scan: &[f32], lag: usize| {
            scan.iter().zip(scan.iter().skip(lag)).map(|(one, other)| one * other).sum::<f32>()
        };
        let likeness: Vec<f32> = lags.map(|lag| self.scans.iter().map(|scan| product(scan, lag)).sum()).collect();
        let peak =
            (1..likeness.len() - 1).max_by(|&one, &other| likeness[one].total_cmp(&likeness[other])).unwrap_or(1);
        let [before, best, after] = [peak - 1, peak, peak + 1].map(|index| likeness[index].max(0.0));
        let fraction = (after - before) / (2.0 * (best - before.min(after))).max(1.0);
        ((first + peak) as f32 + fraction.clamp(-0.5, 0.5), best)
    }

    /// A grid's lines lie where long edges cross the axis and no glyph is.
    pub fn first_line(&self, pitch: f32) -> f32 {
        let lines = self.lines();
        let [lines_x, lines_y] = wave(&without_trend(&lines, pitch), pitch, |_| 1.0);
        let [glyphs_x, glyphs_y] = wave(&without_trend(&self.parallel, pitch), pitch, |_| 1.0);
        let rough = (lines_y - 0.5 * glyphs_y).atan2(lines_x - 0.5 * glyphs_x);
        // A bevel or a gap has edges on both sides of its line, so take the middle of those that are near.
        let faint = self.scans.len() as f32 * 0.1;
        let mut angle = rough;
        for _ in 0..2 {
            let [x, y] = wave(&lines, pitch, |other| (3.0 * (other - angle).cos()).clamp(0.0, 1.0));
            angle = (y + faint * rough.sin()).atan2(x + faint * rough.cos());
        }
        self.start as f32 + angle / TAU * pitch
    }

    /// At each place, the edges that are too long to belong to a glyph.
    fn lines(&self) -> Vec<f32> {
        let mut lines = vec![0.0; self.parallel.len()];
        for run in self.scans.windows(self.line_length).step_by(2) {
            for (place, line) in lines.iter_mut().enumerate() {
                *line += 2.0 * run.iter().map(|scan| scan[place].abs()).fold(f32::MAX, f32::min);
            }
        }
        // Or one strong edge, such as a toolbar's, would outweigh a dozen faint lines.
        let most = quantile(&lines, 0.96).unwrap_or(0.0).max(self.scans.len() as f32 * 0.3);
        lines.into_iter().map(|line| line.min(most)).collect()
    }
}

/// Each value, less the mean of a pitch around it.
fn without_trend(signal: &[f32], pitch: f32) -> Vec<f32> {
    (0..signal.len()).map(|index| signal[index] - mean_around(signal, index, (pitch / 2.0) as usize)).collect()
}

pub fn mean_around(signal: &[f32], index: usize, reach: usize) -> f32 {
    let near = &signal[index.saturating_sub(reach)..(index + reach + 1).min(signal.len())];
    near.iter().sum::<f32>() / near.len() as f32
}

/// The part of a signal that rises and falls once in each pitch, as a vector whose angle tells where it peaks.
fn wave(signal: &[f32], pitch: f32, weight: impl Fn(f32) -> f32) -> [f32; 2] {
    let mut sum = [0.0; 2];
    for (index, value) in signal.iter().enumerate() {
        let angle = (index as f32 / pitch).fract() * TAU;
        let weighted = value * weight(angle);
        sum[0] += weighted * angle.cos();
        sum[1] += weighted * angle.sin();
    }
    sum
}
