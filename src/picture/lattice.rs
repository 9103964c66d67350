//! The exact pitch and place of a grid's lines, which run on without end.

use super::edges::Edges;
use super::image::{Image, Rect};

/// The lines that run one way.
#[derive(Debug, Clone, Copy)]
pub struct Axis {
    /// Where line 0 lies.
    origin: f32,
    pub pitch: f32,
    bend: Bend,
}

/// A toolkit that shares out a window's pixels makes the cells at one end a pixel larger than the rest.
#[derive(Debug, Clone, Copy, Default)]
struct Bend {
    /// The cells between these lines are larger by `extra`.
    lines: [f32; 2],
    extra: f32,
}

impl Axis {
    pub fn even(origin: f32, pitch: f32) -> Self {
        Self { origin, pitch, bend: Bend::default() }
    }

    pub fn line(self, index: i32) -> f32 {
        let Bend { lines: [first, last], extra } = self.bend;
        let start = if first.is_finite() { first } else { last };
        self.origin + index as f32 * self.pitch + extra * ((index as f32).clamp(first, last) - start)
    }

    /// How many cells a place lies from line 0.
    pub fn cells_to(self, place: f32) -> f32 {
        let near = ((place - self.origin) / self.pitch).round();
        near + (place - self.line(near as i32)) / self.pitch
    }

    /// The axis that goes over into `other`, somewhere short of line `end`. `None` if the two agree, or never meet.
    pub fn bent_into(self, other: Self, end: i32, is_last: bool) -> Option<Self> {
        let off = other.cells_to(self.line(end));
        let drift = (off.round() - off) * other.pitch;
        let extra = other.pitch - self.pitch;
        let meeting = end as f32 - drift / extra;
        let differs = drift.abs() > 0.07 * self.pitch && extra.abs() > 0.01 * self.pitch;
        let lines = if is_last { [meeting, f32::INFINITY] } else { [f32::NEG_INFINITY, meeting] };
        (differs && (meeting < end as f32) == is_last).then_some(Self { bend: Bend { lines, extra }, ..self })
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Lattice {
    pub across: Axis,
    pub down: Axis,
}

impl Lattice {
    /// Finds the lines near a rough pitch.
    pub fn fit(image: &Image, area: Rect, pitch: [f32; 2], tolerance: f32) -> Option<Self> {
        let layer = image.layer_for(pitch[0].min(pitch[1]), 20.0);
        let axis = |index: usize| {
            let edges = Edges::of(layer, area, index, pitch[1 - index] / layer.scale)?;
            let pitch = edges.pitch_near(pitch[index] / layer.scale, tolerance);
            Some(Axis::even(edges.first_line(pitch) * layer.scale, pitch * layer.scale))
        };
        Some(Self { across: axis(0)?, down: axis(1)? })
    }

    pub fn cell(&self, row: i32, col: i32) -> Rect {
        Rect { x: self.across.line(col), y: self.down.line(row), width: self.across.pitch, height: self.down.pitch }
    }
}
