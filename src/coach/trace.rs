//! The course of a recorded game as lines to draw: its pace, and the path of its pointer.

use serde::Serialize;
use tsify::Tsify;

use super::Playback;
use crate::game::{Action, Input};
use crate::rules::MouseAction;

/// A game's clock is cut into this many equal steps.
const PACE_STEPS: usize = 120;
/// The pace at a moment is an average over this many steps to either side, or over this time if that is longer.
const PACE_REACH_STEPS: f64 = 6.0;
const PACE_REACH_MS: f64 = 1500.0;

/// In cells. Shorter movements are the hand's tremor, which would only blur the line.
const LEAST_MOVEMENT: f64 = 0.25;
const MOST_PATH_POINTS: usize = 20_000;

/// How fast a game went, from its start to its end.
#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct PaceCurve {
    /// The game's length.
    pub time_ms: u32,
    /// 3BV a second at evenly spaced moments, the first and the last included. Empty if the game took no time.
    pub rates: Vec<f64>,
}

/// A place that the pointer passed, in cells from the top left corner. It may lie off the board.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Tsify)]
pub struct PathPoint {
    /// Rightwards.
    pub x: f64,
    /// Downwards.
    pub y: f64,
    /// On the game's clock.
    pub time_ms: u32,
}

impl Playback {
    /// The first click is left out, since it takes no time.
    pub fn pace_curve(&self) -> PaceCurve {
        let time_ms = self.whole().time_ms();
        if time_ms == 0 {
            return PaceCurve { time_ms, rates: Vec::new() };
        }
        let step_ms = f64::from(time_ms) / PACE_STEPS as f64;
        let mut playback = self.clone();
        let solved_after = |steps: usize| {
            playback.seek_time((steps as f64 * step_ms).round() as u32);
            playback.here().bbbv().map_or(0, |bbbv| bbbv.solved)
        };
        let solved: Vec<usize> = (0..=PACE_STEPS).map(solved_after).collect();
        // An undo lowers what is solved, but is no negative pace.
        let gains: Vec<f64> = solved.windows(2).map(|pair| pair[1].saturating_sub(pair[0]) as f64).collect();
        let reach = PACE_REACH_STEPS.max(PACE_REACH_MS / step_ms);
        let rates = (0..=PACE_STEPS).map(|moment| mean_around(&gains, moment, reach) * 1000.0 / step_ms);
        PaceCurve { time_ms, rates: rates.collect() }
    }

    /// Where the pointer went while the clock ran. Empty if the recording has no motion.
    pub fn pointer_path(&self) -> Vec<PathPoint> {
        let whole = self.whole();
        let cell_pixels = f64::from(whole.setup().cell_pixels);
        let clock = whole.start_ms()..=whole.start_ms() + whole.time_ms();
        let mut path: Vec<PathPoint> = Vec::new();
        let mut has_motion = false;
        for event in whole.events().iter().filter(|event| clock.contains(&event.time_ms)) {
            let Action::Input(Input::Mouse(action, point)) = event.action else { continue };
            has_motion |= action == MouseAction::Motion;
            let x = f64::from(point.x) / cell_pixels;
            let y = f64::from(point.y) / cell_pixels;
            if path.last().is_none_or(|last| (x - last.x).abs().max((y - last.y).abs()) >= LEAST_MOVEMENT) {
                path.push(PathPoint { x, y, time_ms: whole.clock_at(event.time_ms) });
            }
        }
        if !has_motion {
            return Vec::new();
        }
        let stride = path.len().div_ceil(MOST_PATH_POINTS);
        path.into_iter().step_by(stride).collect()
    }
}

/// The mean of the steps around the start of step `moment`. Their weight falls to nothing at `reach` steps from it.
fn mean_around(gains: &[f64], moment: usize, reach: f64) -> f64 {
    let weight = |step: usize| (reach - (step as f64 + 0.5 - moment as f64).abs()).max(0.0);
    let weighted: f64 = gains.iter().enumerate().map(|(step, gain)| gain * weight(step)).sum();
    weighted / (0..gains.len()).map(weight).sum::<f64>()
}
