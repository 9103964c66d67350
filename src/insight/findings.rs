//! Decides what to tell a player to work on: only what can be avoided, costs enough to matter, and is no chance.

use serde::Serialize;
use tsify::Tsify;

use super::causes::{Cause, Topic};
use super::digest::Digest;
use super::loss::LossCause;
use super::mean_game::MeanGame;
use super::numbers::Share;
use crate::solver::Pattern;

const MOST_FINDINGS: usize = 3;
/// A share must reach its floor, and lie so many standard errors above half of it. Some twenty are tried at once.
const ERRORS: f64 = 2.5;
/// The least share of the games that a way of losing must cost.
const LOSS_FLOOR: f64 = 0.1;
/// No promise is made that more games than this will settle a doubt.
const MOST_GAMES_TO_TELL: usize = 50;

/// The least share of the clock that a topic must cost. `None` for what every game needs.
fn floor_of(Topic { cause, pattern }: Topic) -> Option<f64> {
    match cause {
        Cause::NeededClicks | Cause::ExtraClicks | Cause::Travel => None,
        // Everybody stops now and then, and takes longer over a guess or a pattern.
        Cause::Pauses | Cause::Guessing => Some(0.06),
        Cause::Thinking if pattern.is_none() => Some(0.1),
        Cause::Thinking => Some(0.04),
        Cause::MissedChords | Cause::WastedClicks | Cause::UnusedFlags | Cause::UnpaidFlags | Cause::Jumps => {
            Some(0.025)
        }
    }
}

/// A move in one of the games.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
pub struct Example {
    /// The index of the game's digest.
    pub game: usize,
    /// The index of the turn.
    pub turn: usize,
}

/// Something to work on.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "snake_case")]
#[tsify(missing_as_null)]
#[allow(missing_docs, reason = "see the variants")]
pub enum Habit {
    /// It comes up `count` times on a whole board, and costs `ms` there. Thinking with no pattern is over all of them.
    Time { topic: Topic, ms: u32, count: f64, example: Example },
    /// It lost `count` games. There is a `pattern` if each of them misread the same one, and that is more than a single number.
    Loss { cause: LossCause, pattern: Option<Pattern>, count: usize, example: Example },
}

/// What may become a finding.
pub struct Suspect {
    finding: Habit,
    share: Share,
    floor: f64,
    /// The share of all playing time that it throws away, by which seconds and lost games are ranked together.
    weight: f64,
}

impl Suspect {
    /// How many times too large its doubt is. `None` below the floor.
    fn excess_doubt(&self) -> Option<f64> {
        (self.share.value >= self.floor).then(|| self.share.doubt / (self.share.value - self.floor / 2.0))
    }

    fn is_proven(&self) -> bool {
        self.excess_doubt().is_some_and(|excess| excess <= 1.0)
    }

    /// The doubt shrinks with the root of the number of games.
    pub fn games_to_tell(&self, games: usize) -> Option<usize> {
        let more = (games as f64 * (self.excess_doubt()?.powi(2) - 1.0)).ceil() as usize;
        (1..=MOST_GAMES_TO_TELL).contains(&more).then_some(more)
    }
}

/// The costliest of those that the games bear out. Patterns as a whole make way for one that can be named.
pub fn choose(mut suspects: Vec<Suspect>) -> Vec<Habit> {
    suspects.retain(Suspect::is_proven);
    suspects.sort_by(|one, other| other.weight.total_cmp(&one.weight));
    let mut findings: Vec<Habit> = suspects.into_iter().map(|suspect| suspect.finding).collect();
    let topic_of = |finding: &Habit| if let Habit::Time { topic, .. } = finding { Some(*topic) } else { None };
    if findings.iter().filter_map(topic_of).any(|topic| topic.pattern.is_some()) {
        findings.retain(|finding| topic_of(finding) != Some(Cause::Thinking.into()));
    }
    findings.truncate(MOST_FINDINGS);
    findings
}

pub fn time_suspects(digests: &[Digest], mean: &MeanGame) -> Vec<Suspect> {
    let timed = || digests.iter().enumerate().filter(|(_, digest)| digest.is_timed);
    let suspect = |topic: Topic| {
        let floor = floor_of(topic)?;
        let is_part = |other: Topic| other == topic || Topic::from(other.cause) == topic;
        let costs = timed().flat_map(|(game, digest)| digest.costs.iter().map(move |cost| (game, cost)));
        let mut costs: Vec<_> = costs.filter(|(_, cost)| is_part(cost.topic) && cost.worst_ms > 0).collect();
        costs.sort_unstable_by_key(|(_, cost)| cost.worst_ms);
        // Among each game's worst cases, a bad one that is no freak.
        let &(game, worst) = costs.get(costs.len() * 2 / 3)?;
        let example = Example { game, turn: worst.worst_turn };

        let pairs: Vec<(f64, f64)> =
            timed().map(|(_, digest)| (digest.ms_on(is_part), digest.time_ms.into())).collect();
        let share = Share::of_sums(&pairs, ERRORS);
        let parts = || mean.costs.iter().filter(|cost| is_part(cost.topic));
        let ms = parts().map(|cost| cost.ms).sum();
        let count = parts().map(|cost| cost.count).sum();
        Some(Suspect { finding: Habit::Time { topic, ms, count, example }, share, floor, weight: share.value })
    };
    Topic::all().chain([Cause::Thinking.into()]).filter_map(suspect).collect()
}

pub fn loss_suspects(digests: &[Digest]) -> Vec<Suspect> {
    let played_ms: f64 = digests.iter().map(|digest| f64::from(digest.time_ms)).sum();
    let suspect = |cause: LossCause| {
        let lost = || digests.iter().enumerate().filter(|(_, digest)| digest.was_lost_by(cause));
        let (game, latest) = lost().next()?;
        let loss = latest.loss?;
        let is_alike = lost().all(|(_, digest)| digest.loss.is_some_and(|other| other.pattern == loss.pattern));
        let count = lost().count();
        let example = Example { game, turn: loss.turn };
        Some(Suspect {
            finding: Habit::Loss {
                cause,
                pattern: loss.pattern.filter(|&pattern| is_alike && pattern != Pattern::Basic),
                count,
                example,
            },
            share: Share::of_hits(count, digests.len(), ERRORS),
            floor: LOSS_FLOOR,
            weight: lost().map(|(_, digest)| f64::from(digest.time_ms)).sum::<f64>() / played_ms.max(1.0),
        })
    };
    let is_avoidable = |cause: &LossCause| !matches!(cause, LossCause::BadLuck | LossCause::NotJudged);
    LossCause::ALL.into_iter().filter(is_avoidable).filter_map(suspect).collect()
}
