//! The causes among which a game's time is shared out.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::solver::Pattern;

/// What time went on. Every millisecond has one cause.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// As many useful clicks as the ZiNi.
    NeededClicks,
    /// The useful clicks beyond those.
    ExtraClicks,
    /// Clicks that chords on obvious mines would have saved, flags included, in a game that had flags.
    MissedChords,
    /// Clicks that were not effective.
    WastedClicks,
    /// Flags that no chord used.
    UnusedFlags,
    /// Flags whose chords each opened only one cell.
    UnpaidFlags,
    /// What a click took longer for being further away.
    Travel,
    /// The same, for a jump away from an easy move.
    Jumps,
    /// Long waits before a move that single numbers decide.
    Pauses,
    /// What a move that was not proven took longer than a routine one.
    Guessing,
    /// What a move that needed a pattern took longer than a routine one.
    Thinking,
}

impl Cause {
    /// Every cause, in order.
    pub const ALL: [Self; 11] = [
        Self::NeededClicks,
        Self::ExtraClicks,
        Self::MissedChords,
        Self::WastedClicks,
        Self::UnusedFlags,
        Self::UnpaidFlags,
        Self::Travel,
        Self::Jumps,
        Self::Pauses,
        Self::Guessing,
        Self::Thinking,
    ];
}

/// A cause, with its pattern if it is thinking.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Topic {
    pub cause: Cause,
    pub pattern: Option<Pattern>,
}

impl From<Cause> for Topic {
    fn from(cause: Cause) -> Self {
        Self { cause, pattern: None }
    }
}

impl From<Pattern> for Topic {
    fn from(pattern: Pattern) -> Self {
        Self { cause: Cause::Thinking, pattern: Some(pattern) }
    }
}

impl Topic {
    /// Every topic, in order. A move that single numbers decide is routine, and so needs no thinking.
    pub fn all() -> impl Iterator<Item = Self> {
        let plain = Cause::ALL.into_iter().filter(|&cause| cause != Cause::Thinking);
        let patterns = Pattern::ALL.into_iter().filter(|&pattern| pattern != Pattern::Basic);
        plain.map(Self::from).chain(patterns.map(Self::from))
    }
}

/// A clock's time, by topic. No part is below 0, and they add up to it exactly.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Spent(Vec<(Topic, u32)>);

impl Spent {
    /// `measured_ms` is below 0 where such moves were quicker than routine ones. That topic then gets nothing, and the
    /// others shrink to fit.
    pub(super) fn share_out(clock_ms: u32, measured_ms: impl Fn(Topic) -> f64) -> Self {
        let measured: Vec<(Topic, f64)> = Topic::all().map(|topic| (topic, measured_ms(topic).max(0.0))).collect();
        let total: f64 = measured.iter().map(|(_, ms)| ms).sum();
        let mut so_far = 0.0;
        let mut given = 0;
        // Rounding the running sum, and not each part, leaves nothing over.
        let share = |(topic, ms)| {
            so_far += ms;
            let reached = if so_far < total { (f64::from(clock_ms) * so_far / total).round() as u32 } else { clock_ms };
            (topic, reached - std::mem::replace(&mut given, reached))
        };
        Self(measured.into_iter().map(share).collect())
    }

    /// Every topic, in order, with its milliseconds.
    pub fn topics(&self) -> &[(Topic, u32)] {
        &self.0
    }

    /// The milliseconds of one cause. Thinking adds up all patterns.
    pub fn on(&self, cause: Cause) -> u32 {
        self.0.iter().filter(|(topic, _)| topic.cause == cause).map(|(_, ms)| ms).sum()
    }
}
