//! A pace to race against. It is told only the racer's clock and open cells, so it can give nothing of the board away.

use serde::Serialize;
use tsify::Tsify;

use super::pace::Pace;

/// How a race stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Lead {
    /// By how much the racer is ahead, or below 0 behind. `None` once they are past the point where the ghost lost.
    pub ahead_ms: Option<i64>,
    /// The ghost's open cells.
    pub opened: usize,
}

/// Follows one race.
#[derive(Debug, Clone)]
pub struct Ghost {
    pace: Pace,
    /// The racer's open cells.
    opened: usize,
    /// When the racer came to have that many.
    since_ms: u32,
}

impl Ghost {
    /// Before the first click.
    pub fn new(pace: Pace) -> Self {
        Self { pace, opened: 0, since_ms: 0 }
    }

    /// The gap is a split time, which holds between moves. It falls once the racer is late for the ghost's next cell.
    pub fn follow(&mut self, opened: usize, now_ms: u32) -> Lead {
        if opened != self.opened {
            self.opened = opened;
            self.since_ms = now_ms;
        }
        let gap = |cells, racer_ms: u32| self.pace.time_at(cells).map(|ms| i64::from(ms) - i64::from(racer_ms));
        let next_ms = gap(opened + 1, now_ms).unwrap_or(i64::MAX);
        let ahead_ms = gap(opened, self.since_ms).map(|split_ms| split_ms.min(next_ms));
        Lead { ahead_ms, opened: self.pace.opened_at(now_ms) }
    }
}
