//! What the report across games needs of one. It is small, so that it can be kept in place of analysing again.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::analysis::Analysis;
use super::causes::Topic;
use super::loss::{Defeat, LossCause};
use super::moments::Lapse;
use super::timing::Charge;
use crate::coach::{Click, Playback, Waste};
use crate::rules::{MoveKind, Status};

/// The most lapses that are kept of one game.
const MOST_LAPSES: usize = 20;

/// What one topic cost in a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct TopicCost {
    /// Which.
    pub topic: Topic,
    /// As measured, and so below 0 where such moves were quicker than routine ones.
    pub ms: i32,
    /// How often it came up.
    pub count: usize,
    /// The index of the turn at which it cost most.
    pub worst_turn: usize,
    /// What it cost there.
    pub worst_ms: i32,
}

/// One game in brief.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Digest {
    /// The clock at the end.
    pub time_ms: u32,
    /// The share of the board's 3BV that was solved.
    pub solved: f64,
    /// All of them.
    pub clicks: usize,
    /// The whole board's.
    pub zini: usize,
    /// The clicks that were not effective: reveals, flags and chords.
    pub wasted: [usize; 3],
    /// Whether it was won.
    pub won: bool,
    /// Whether its time tells of the player: it had no help, and began with a covered board.
    pub is_timed: bool,
    /// Each topic that came up.
    pub costs: Vec<TopicCost>,
    /// How it was lost, if it was.
    pub loss: Option<Defeat>,
    /// Worst first.
    pub lapses: Vec<Lapse>,
}

impl Digest {
    /// Analyses the game.
    pub fn of(playback: &Playback) -> Self {
        let analysis = Analysis::of(playback);
        let figures = playback.final_figures();
        let game = playback.whole();
        let is_wasted =
            |click: &Click, kind| click.kind == kind && click.waste.is_some_and(|waste| waste != Waste::Mine);
        Self {
            time_ms: figures.time_ms,
            solved: figures.bbbv_solved as f64 / figures.bbbv.max(1) as f64,
            clicks: figures.clicks,
            zini: figures.zini,
            wasted: MoveKind::ALL.map(|kind| playback.clicks().iter().filter(|click| is_wasted(click, kind)).count()),
            won: game.status() == Status::Won,
            is_timed: !game.is_assisted() && !playback.is_set_up(),
            costs: Topic::all().filter_map(|topic| TopicCost::of(topic, &analysis)).collect(),
            loss: analysis.loss,
            lapses: analysis.lapses().into_iter().take(MOST_LAPSES).collect(),
        }
    }

    pub(super) fn cost_of(&self, topic: Topic) -> Option<&TopicCost> {
        self.costs.iter().find(|cost| cost.topic == topic)
    }

    pub(super) fn ms_on(&self, is_wanted: impl Fn(Topic) -> bool) -> f64 {
        self.costs.iter().filter(|cost| is_wanted(cost.topic)).map(|cost| f64::from(cost.ms)).sum()
    }

    pub(super) fn was_lost_by(&self, cause: LossCause) -> bool {
        self.loss.is_some_and(|loss| loss.cause == cause)
    }
}

impl TopicCost {
    fn of(topic: Topic, analysis: &Analysis) -> Option<Self> {
        let charges: Vec<&Charge> = analysis.timing.on(topic).collect();
        let sum = |charges: &[&Charge]| charges.iter().map(|charge| charge.ms).sum::<f64>().round() as i32;
        let worst = charges.chunk_by(|one, next| one.turn == next.turn).max_by_key(|of_turn| sum(of_turn))?;
        Some(Self { topic, ms: sum(&charges), count: charges.len(), worst_turn: worst[0].turn, worst_ms: sum(worst) })
    }
}
