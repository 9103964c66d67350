//! What a player's games come to on average, for a whole board.

use serde::Serialize;
use tsify::Tsify;

use super::causes::{Spent, Topic};
use super::digest::Digest;
use crate::rules::MoveKind;

/// What one topic costs on a whole board.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Tsify)]
pub struct MeanCost {
    /// Which.
    pub topic: Topic,
    /// These add up to the time of a whole board.
    pub ms: u32,
    /// How often it comes up.
    pub count: f64,
}

/// The mean game. A lost one counts as the share of its board that it solved.
#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct MeanGame {
    /// Its clock.
    pub time_ms: u32,
    /// All its clicks.
    pub clicks: f64,
    /// Its board's ZiNi.
    pub zini: f64,
    /// The clicks that were not effective: reveals, flags and chords.
    pub wasted: [f64; 3],
    /// Every topic, in order.
    pub costs: Vec<MeanCost>,
}

impl MeanGame {
    pub(super) fn of(timed: &[&Digest]) -> Self {
        let boards: f64 = timed.iter().map(|digest| digest.solved).sum();
        let mean = |figure: &dyn Fn(&Digest) -> f64| timed.iter().map(|digest| figure(digest)).sum::<f64>() / boards;
        let time_ms = mean(&|digest| digest.time_ms.into()).round() as u32;
        let spent = Spent::share_out(time_ms, |topic| mean(&|digest| digest.ms_on(|other| other == topic)));
        let cost = |&(topic, ms): &(Topic, u32)| {
            let count = mean(&|digest| digest.cost_of(topic).map_or(0.0, |cost| cost.count as f64));
            MeanCost { topic, ms, count }
        };
        Self {
            time_ms,
            clicks: mean(&|digest| digest.clicks as f64),
            zini: mean(&|digest| digest.zini as f64 * digest.solved),
            wasted: MoveKind::ALL.map(|kind| mean(&|digest| digest.wasted[kind as usize] as f64)),
            costs: spent.topics().iter().map(cost).collect(),
        }
    }
}
