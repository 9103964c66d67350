//! The moves of a game that are worth another look.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::analysis::Analysis;
use super::causes::{Cause, Topic};
use super::loss::Defeat;
use super::timing::Charge;
use crate::coach::Verdict;
use crate::solver::Pattern;

/// A find is slow if it took so many of the player's median waits longer than a routine move.
const SLOW_BEATS: f64 = 2.0;
/// The most slow finds of one game.
const SLOW_FINDS: usize = 5;
const KEY_MOMENTS: usize = 3;

/// What went wrong, worst first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum LapseKind {
    /// The move was certain to meet a mine.
    Mistake,
    /// It was a guess, while a cell was provably safe.
    NeedlessGuess,
    /// It was proven, and among the game's slowest by the player's own pace.
    SlowFind,
}

/// A move that could have been better or quicker.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Lapse {
    /// The index of the turn, which opens cells.
    pub turn: usize,
    /// What went wrong.
    pub kind: LapseKind,
    /// Since the last move that opened cells.
    pub wait_ms: u32,
    /// For a slow find, what it took longer than a routine move. Otherwise 0.
    pub cost_ms: u32,
    /// The pattern that was slow to find, or that showed the mine.
    pub pattern: Option<Pattern>,
}

/// One of the moments that mattered most.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "snake_case")]
#[allow(missing_docs, reason = "see Lapse")]
pub enum KeyMoment {
    /// The fatal move.
    Loss(Defeat),
    /// A mistake that was undone, or a needless guess, with its chance of meeting a mine.
    Risk { turn: usize, risk: f64 },
    /// Time that was lost just before a turn or on it. `count` is of the clicks, where those cost it.
    Time { turn: usize, topic: Topic, cost_ms: u32, count: usize },
}

impl KeyMoment {
    fn cost_ms(&self) -> u32 {
        if let Self::Time { cost_ms, .. } = *self { cost_ms } else { 0 }
    }

    /// The index of its turn.
    pub fn turn(&self) -> usize {
        match *self {
            Self::Loss(Defeat { turn, .. }) | Self::Risk { turn, .. } | Self::Time { turn, .. } => turn,
        }
    }

    fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Time { topic, .. }, Self::Time { topic: other, .. }) => topic.cause == other.cause,
            _ => matches!((self, other), (Self::Risk { .. }, Self::Risk { .. })),
        }
    }
}

impl Analysis {
    /// Worst first: mistakes, needless guesses, and then the slowest finds.
    pub fn lapses(&self) -> Vec<Lapse> {
        let mut lapses = self.slow_finds();
        for (turn, analysed) in self.moves.iter().enumerate() {
            match analysed.verdict() {
                Some(Verdict::Mistake) => lapses.push(self.lapse(turn, LapseKind::Mistake, 0.0)),
                Some(Verdict::NeedlessGuess) => lapses.push(self.lapse(turn, LapseKind::NeedlessGuess, 0.0)),
                _ => {}
            }
        }
        lapses.sort_by_key(|lapse| lapse.kind);
        lapses
    }

    fn slow_finds(&self) -> Vec<Lapse> {
        let is_slow = |charge: &&Charge| {
            matches!(charge.topic.cause, Cause::Thinking | Cause::Pauses)
                && charge.ms > SLOW_BEATS * self.timing.beat_ms
        };
        let mut slow: Vec<&Charge> = self.timing.charges.iter().filter(is_slow).collect();
        slow.sort_by_key(|charge| Reverse(charge.ms as u32));
        let mut finds: Vec<Lapse> = Vec::new();
        for charge in slow {
            // A pause before a flag leads up to the move after it.
            let find = (charge.turn..self.moves.len()).find(|&turn| self.moves[turn].judgement.is_some());
            let is_new = |turn: &usize| finds.len() < SLOW_FINDS && finds.iter().all(|other| other.turn != *turn);
            finds.extend(find.filter(is_new).map(|turn| self.lapse(turn, LapseKind::SlowFind, charge.ms)));
        }
        finds
    }

    fn lapse(&self, turn: usize, kind: LapseKind, cost_ms: f64) -> Lapse {
        let before = self.moves[..turn].iter().rfind(|earlier| earlier.judgement.is_some());
        let wait_ms = self.moves[turn].time_ms - before.map_or(0, |earlier| earlier.time_ms);
        Lapse { turn, kind, wait_ms, cost_ms: cost_ms.round() as u32, pattern: self.moves[turn].pattern }
    }

    /// At most three, at different turns, the weightiest first. A risk weighs as that share of the time staked on it.
    /// One of each sort is taken before a second of any, unless it weighs less than a routine click.
    pub fn key_moments(&self) -> Vec<KeyMoment> {
        let mut weighed = Vec::from_iter(self.loss.map(|loss| (u32::MAX, KeyMoment::Loss(loss))));
        weighed.extend(self.risks());
        weighed.extend(self.time_losses().map(|moment| (moment.cost_ms(), moment)));
        weighed.retain(|&(weight, _)| weight > 0);
        weighed.sort_by_key(|&(weight, _)| Reverse(weight));
        let mut chosen: Vec<(u32, KeyMoment)> = Vec::new();
        for wants_variety in [true, false] {
            for &(weight, moment) in &weighed {
                let is_new = chosen.iter().all(|(_, other)| other.turn() != moment.turn());
                let adds_variety =
                    f64::from(weight) >= self.timing.beat_ms && chosen.iter().all(|(_, other)| !other.is_like(&moment));
                if chosen.len() < KEY_MOMENTS && is_new && (adds_variety || !wants_variety) {
                    chosen.push((weight, moment));
                }
            }
        }
        chosen.sort_by_key(|&(weight, _)| Reverse(weight));
        chosen.into_iter().map(|(_, moment)| moment).collect()
    }

    fn risks(&self) -> impl Iterator<Item = (u32, KeyMoment)> {
        self.moves.iter().filter_map(|analysed| {
            let judged = analysed.judgement.as_ref()?;
            let risk = judged.risk.filter(|_| matches!(judged.verdict, Verdict::Mistake | Verdict::NeedlessGuess))?;
            let weight = (risk * f64::from(analysed.time_ms.max(1))).ceil() as u32;
            Some((weight, KeyMoment::Risk { turn: judged.turn, risk }))
        })
    }

    /// Every turn at which time was lost, once for each topic.
    pub fn time_losses(&self) -> impl Iterator<Item = KeyMoment> {
        let runs = self.timing.charges.chunk_by(|one, next| (one.turn, one.topic) == (next.turn, next.topic));
        runs.filter_map(|run| {
            let Charge { turn, topic, .. } = run[0];
            let is_routine = matches!(topic.cause, Cause::NeededClicks | Cause::ExtraClicks | Cause::Travel);
            let cost_ms = run.iter().map(|charge| charge.ms).sum::<f64>().round() as u32;
            let moment = KeyMoment::Time { turn, topic, cost_ms, count: run.len() };
            (!is_routine && turn < self.moves.len()).then_some(moment)
        })
    }
}
