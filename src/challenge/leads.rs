//! Where the lead changed between two runs, and on what.

use std::cmp::Ordering;

use serde::Serialize;
use tsify::Tsify;

use super::{Challenge, Pace, Player, Run};
use crate::coach::{Playback, Verdict};
use crate::insight::{AnalysedMove, Analysis};
use crate::solver::Pattern;

/// A lead counts if it lasts for one part in this many of the race, or to its end. Shorter ones are the order of clicks.
const LEAST_SPELL: u32 = 12;
/// One move opens this many cells only with a flood.
const LEAST_OPENING: usize = 9;
/// A wait is a stall from this many of the player's median waits on, and from this time on.
const STALL_WAITS: u32 = 3;
const LEAST_STALL_MS: u32 = 1000;

/// What brought a player into the lead.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "snake_case")]
#[tsify(missing_as_null)]
pub enum LeadCause {
    /// The other had hit a mine.
    Mine,
    /// The other stood still.
    Stall {
        /// From one move that opened cells to the next.
        wait_ms: u32,
        /// What the next move needed, if that was more than one number.
        pattern: Option<Pattern>,
        /// Whether the next move was not proven safe.
        is_guess: bool,
    },
    /// One move of theirs opened an area.
    Opening {
        /// Its size.
        cells: usize,
    },
    /// They were just quicker.
    Speed,
    /// It is not known, since a run came without its moves.
    Unknown,
}

/// A moment at which a player went ahead.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
pub struct LeadChange {
    /// On both games' clocks.
    pub time_ms: u32,
    /// Who went ahead.
    #[tsify(type = "number")]
    pub player: Player,
    /// Their open cells then.
    pub opened: usize,
    /// On what.
    pub cause: LeadCause,
}

struct Racer<'a> {
    run: &'a Run,
    pace: Pace,
    /// The moves after the first that opened cells or a mine, if the run has its moves.
    openers: Option<Vec<AnalysedMove>>,
}

impl<'a> Racer<'a> {
    fn new(challenge: &Challenge, run: &'a Run) -> Self {
        let playback = challenge.replay(run).and_then(|game| Playback::new(game).ok());
        let mut openers = playback.map(|playback| Analysis::of(&playback).moves);
        openers.iter_mut().for_each(|moves| moves.retain(|analysed| analysed.judgement.is_some()));
        Self { run, pace: challenge.pace(run), openers }
    }

    fn stall_at(&self, time_ms: u32) -> Option<LeadCause> {
        let openers = self.openers.as_ref()?;
        let times = openers.iter().map(|analysed| analysed.time_ms);
        let mut waits: Vec<u32> = [0].into_iter().chain(times.clone()).zip(times).map(|(from, to)| to - from).collect();
        let next = openers.iter().position(|analysed| analysed.time_ms > time_ms)?;
        let wait_ms = waits[next];
        waits.sort_unstable();
        let usual_ms = waits[(waits.len() - 1) / 2];
        let is_guess = matches!(openers[next].verdict(), Some(Verdict::ForcedGuess | Verdict::NeedlessGuess));
        let pattern = openers[next].pattern.filter(|&pattern| pattern != Pattern::Basic);
        let is_stall = wait_ms >= usual_ms.saturating_mul(STALL_WAITS).max(LEAST_STALL_MS);
        is_stall.then_some(LeadCause::Stall { wait_ms, pattern, is_guess })
    }

    fn opening_at(&self, time_ms: u32) -> Option<LeadCause> {
        self.openers.as_ref()?;
        let steps = self.pace.points().windows(2).filter(|pair| pair[0].1 > 0 && pair[1].0 == time_ms);
        let cells = steps.map(|pair| pair[1].1 - pair[0].1).max()?;
        (cells >= LEAST_OPENING).then_some(LeadCause::Opening { cells })
    }

    fn cause_of_passing(&self, other: &Self, time_ms: u32) -> LeadCause {
        if !other.run.score.won && other.run.score.time_ms <= time_ms {
            return LeadCause::Mine;
        }
        let is_known = self.openers.is_some() && other.openers.is_some();
        let otherwise = if is_known { LeadCause::Speed } else { LeadCause::Unknown };
        other.stall_at(time_ms).or_else(|| self.opening_at(time_ms)).unwrap_or(otherwise)
    }
}

/// When each lasting lead began, and the index of its racer.
fn spells(paces: [&Pace; 2]) -> Vec<(u32, usize)> {
    let mut times: Vec<u32> = paces.iter().flat_map(|pace| pace.points()).map(|&(time_ms, _)| time_ms).collect();
    times.sort_unstable();
    let leader_at = |time_ms| match paces[0].opened_at(time_ms).cmp(&paces[1].opened_at(time_ms)) {
        Ordering::Greater => Some(0),
        Ordering::Less => Some(1),
        Ordering::Equal => None,
    };
    let mut all: Vec<(u32, Option<usize>)> = times.into_iter().map(|time_ms| (time_ms, leader_at(time_ms))).collect();
    all.dedup_by_key(|&mut (_, leader)| leader);
    // The slower of two winners draws level in the end.
    all.pop_if(|(_, leader)| leader.is_none());
    let Some(&last) = all.last() else { return Vec::new() };

    let race_ms = paces[0].end().0.min(paces[1].end().0).max(last.0);
    let long = all.windows(2).filter(|pair| pair[1].0 - pair[0].0 > race_ms / LEAST_SPELL).map(|pair| pair[0]);
    let mut lasting: Vec<_> = long.chain([last]).filter_map(|(time_ms, leader)| Some((time_ms, leader?))).collect();
    lasting.dedup_by_key(|&mut (_, leader)| leader);
    lasting
}

impl Challenge {
    /// In order. The first is when either first went ahead for long.
    pub fn lead_changes(&self, runs: [&Run; 2]) -> Vec<LeadChange> {
        let racers = runs.map(|run| Racer::new(self, run));
        let describe = |(time_ms, leader): (u32, usize)| {
            let racer = &racers[leader];
            let cause = racer.cause_of_passing(&racers[1 - leader], time_ms);
            LeadChange { time_ms, player: racer.run.player, opened: racer.pace.opened_at(time_ms), cause }
        };
        spells([&racers[0].pace, &racers[1].pace]).into_iter().map(describe).collect()
    }
}
