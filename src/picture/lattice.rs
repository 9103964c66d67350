//! The exact pitch and place of a grid's lines, which run on without end.

use std::f32::consts::TAU;

use super::image::{Image, Layer, Rect, edge_strength};

/// The lines that run one way.
#[derive(Debug, Clone, Copy)]
pub struct Axis {
    /// Where line 0 lies.
    pub origin: f32,
    pub pitch: f32,
}

impl Axis {
    pub fn line(self, index: i32) -> f32 {
        self.origin + index as f32 * self.pitch
    }

    /// How many cells a place lies from line 0.
    pub fn cells_to(self, place: f32) -> f32 {
        (place - self.origin) / self.pitch
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Lattice {
    pub across: Axis,
    pub down: Axis,
}

impl Lattice {
    /// Finds the lines near a rough pitch. `areas` are where to look for those across, and for those down.
    pub fn fit(image: &Image, areas: [Rect; 2], pitch: [f32; 2], tolerance: f32) -> Option<Self> {
        let layer = image.layer_for(pitch[0].min(pitch[1]), 20.0);
        let axis =
            |index: usize| Profiles::of(layer, areas[index], index, pitch[1 - index])?.fit(pitch[index], tolerance);
        Some(Self { across: axis(0)?, down: axis(1)? })
    }

    pub fn cell(&self, row: i32, col: i32) -> Rect {
        Rect { x: self.across.line(col), y: self.down.line(row), width: self.across.pitch, height: self.down.pitch }
    }
}

/// The edges at each place along an axis.
struct Profiles {
    /// Where the first place lies in the picture.
    start: f32,
    scale: f32,
    /// All that cross the axis.
    crossing: Vec<f32>,
    /// Those of them that are too long to belong to a glyph.
    lines: Vec<f32>,
    /// Those that run along the axis, as the tops of glyphs do in the middle of each cell.
    parallel: Vec<f32>,
}

impl Profiles {
    fn of(layer: &Layer, area: Rect, axis: usize, other_pitch: f32) -> Option<Self> {
        let spans = layer.span(area);
        let places = spans[axis].clone();
        let others = spans[1 - axis].clone();
        if places.len() < 8 || others.len() < 8 {
            return None;
        }
        let pixel =
            |place: usize, other: usize| if axis == 0 { layer.row(other)[place] } else { layer.row(place)[other] };
        let step = (other_pitch / layer.scale * 0.19).round() as usize;
        let start = (places.start + 1) as f32 * layer.scale;
        let mut profiles = Self { start, scale: layer.scale, crossing: vec![], lines: vec![], parallel: vec![] };
        for place in places.skip(1) {
            let edges: Vec<f32> = others
                .clone()
                .step_by(step.max(1))
                .map(|other| edge_strength(pixel(place - 1, other), pixel(place, other)))
                .collect();
            let parallel =
                others.clone().skip(1).map(|other| edge_strength(pixel(place, other - 1), pixel(place, other)));
            profiles.crossing.push(edges.iter().sum());
            profiles.lines.push(edges.windows(5).map(|run| run.iter().copied().fold(f32::MAX, f32::min)).sum());
            profiles.parallel.push(parallel.sum::<f32>() / step.max(1) as f32);
        }
        Some(profiles)
    }

    fn fit(&self, rough: f32, tolerance: f32) -> Option<Axis> {
        let rough = rough / self.scale;
        let signal: Vec<f32> =
            self.crossing.iter().zip(&self.lines).map(|(crossing, line)| (crossing + line).sqrt()).collect();
        let signal = without_trend(&signal, rough);
        // From one try to the next, the farthest line moves by half a pixel.
        let tries = ((signal.len() as f32 * tolerance * 2.0) as i32).clamp(8, 160);
        let pitches = (-tries..=tries).map(|step| rough * (1.0 + tolerance * step as f32 / tries as f32));
        let (_, pitch) =
            pitches.map(|pitch| (agreement(&signal, pitch), pitch)).max_by(|one, other| one.0.total_cmp(&other.0))?;
        let origin = self.start + self.first_line(pitch) * self.scale;
        Some(Axis { origin, pitch: pitch * self.scale })
    }

    /// Lines lie where long edges cross the axis and no glyph is. A bevel or a gap has edges on both sides of its line.
    fn first_line(&self, pitch: f32) -> f32 {
        let [lines_x, lines_y] = wave(&self.lines, pitch, |_| 1.0);
        let [glyphs_x, glyphs_y] = wave(&self.parallel, pitch, |_| 1.0);
        let rough = (lines_y - glyphs_y).atan2(lines_x - glyphs_x);
        let [near_x, near_y] = wave(&self.lines, pitch, |angle| ((angle - rough).cos() * 2.0).clamp(0.0, 1.0));
        let exact = (near_y + rough.sin()).atan2(near_x + rough.cos());
        exact / TAU * pitch
    }
}

/// Each value, less the mean of a pitch around it.
fn without_trend(signal: &[f32], pitch: f32) -> Vec<f32> {
    let reach = (pitch / 2.0) as usize;
    let less_mean = |index: usize| {
        let near = &signal[index.saturating_sub(reach)..(index + reach + 1).min(signal.len())];
        signal[index] - near.iter().sum::<f32>() / near.len() as f32
    };
    (0..signal.len()).map(less_mean).collect()
}

/// How much is left of a signal when it is cut at each pitch and the pieces are added up.
fn agreement(signal: &[f32], pitch: f32) -> f32 {
    const BINS: usize = 64;
    let mut folded = [0.0; BINS];
    for (index, value) in signal.iter().enumerate() {
        folded[(index as f32 / pitch * BINS as f32) as usize % BINS] += value;
    }
    // Blurred over more than a pixel, or a whole number of pixels would always win.
    let reach = 1.3 * BINS as f32 / pitch;
    let blurred = |bin: usize| {
        let weigh = |offset: i32| {
            folded[(bin as i32 + offset).rem_euclid(BINS as i32) as usize] * (1.0 - offset.abs() as f32 / reach)
        };
        (-(reach as i32)..=reach as i32).map(weigh).sum::<f32>()
    };
    (0..BINS).map(|bin| blurred(bin).powi(2)).sum::<f32>() / reach.powi(2)
}

/// The part of a signal that rises and falls once in each pitch, as a vector whose angle tells where it peaks.
fn wave(signal: &[f32], pitch: f32, weight: impl Fn(f32) -> f32) -> [f32; 2] {
    let mut sum = [0.0; 2];
    for (index, value) in without_trend(signal, pitch).into_iter().enumerate() {
        let angle = index as f32 / pitch * TAU;
        sum[0] += value * weight(angle) * angle.cos();
        sum[1] += value * weight(angle) * angle.sin();
    }
    sum
}
