//! Charges every wait of a game to its causes, by comparing it with the player's routine clicks in that game.

use super::causes::{Cause, Topic};
use super::clicks::{SortedClicks, SpareClick, UsefulClick};
use super::moves::AnalysedMove;
use super::numbers::{mean, median};
use crate::coach::{Playback, Verdict};
use crate::solver::Pattern;

/// Where the second, third and fourth band of distances begin, in cells.
const BAND_STARTS: [f64; 3] = [2.0, 4.0, 8.0];
/// The longest that is usual in each band, in median waits. A far band may hold only one wait, and that a pause.
const MOST_USUAL_WAITS: [f64; 4] = [1.0, 2.0, 3.0, 5.0];
/// A pause is this many median waits longer than is usual at its distance.
const PAUSE_WAITS: f64 = 3.0;

/// Some of a game's time.
#[derive(Debug, Clone, Copy)]
pub struct Charge {
    pub topic: Topic,
    /// The index of the turn that it belongs to.
    pub turn: usize,
    /// It is below 0 for a move that was quicker than routine, so that chance evens out in a sum.
    pub ms: f64,
}

/// All of a game's time.
#[derive(Debug, Clone)]
pub struct Timing {
    /// One for each spare click, and for each turn and cause.
    pub charges: Vec<Charge>,
    /// The median wait before a routine click.
    pub beat_ms: f64,
}

fn band_of(click: &UsefulClick) -> usize {
    BAND_STARTS.iter().filter(|&&start| click.distance >= start).count()
}

/// How long this player takes over a click that needs no thought.
struct Routine {
    beat_ms: f64,
    /// For each band, the longest wait that is no pause.
    longest_ms: [f64; 4],
    /// For each band, the mean of those waits. An empty band takes that of the one before.
    mean_ms: [f64; 4],
}

impl Routine {
    fn of(clicks: &[&UsefulClick]) -> Self {
        let beat_ms = median(clicks.iter().map(|click| click.wait_ms).collect()).unwrap_or_default();
        let mut routine = Self { beat_ms, longest_ms: [0.0; 4], mean_ms: [0.0; 4] };
        let mut nearer_ms = beat_ms;
        for (band, most_waits) in MOST_USUAL_WAITS.into_iter().enumerate() {
            let in_band = clicks.iter().filter(|click| band_of(click) == band);
            let mut waits: Vec<f64> = in_band.map(|click| click.wait_ms).collect();
            let usual_ms = median(waits.clone()).unwrap_or(nearer_ms).min(most_waits * beat_ms);
            let longest_ms = usual_ms + PAUSE_WAITS * beat_ms;
            waits.retain(|&wait_ms| wait_ms <= longest_ms);
            nearer_ms = mean(&waits).unwrap_or(nearer_ms);
            routine.longest_ms[band] = longest_ms;
            routine.mean_ms[band] = nearer_ms;
        }
        routine
    }
}

/// The turn that a click leads up to, and what that made the player think about, if anything. A flag belongs to the
/// next move that opens cells.
fn purposes(moves: &[AnalysedMove]) -> Vec<Option<(usize, Topic)>> {
    let mut purposes = vec![None; moves.len()];
    let mut next = None;
    for (turn, analysed) in moves.iter().enumerate().rev() {
        next = match (analysed.verdict(), analysed.pattern) {
            (None, _) => next.filter(|_| analysed.flag_use.is_some()),
            (Some(Verdict::Proven), None | Some(Pattern::Basic)) => None,
            (Some(Verdict::Proven), Some(pattern)) => Some((turn, pattern.into())),
            (Some(_), _) => Some((turn, Cause::Guessing.into())),
        };
        purposes[turn] = next;
    }
    purposes
}

impl Timing {
    pub fn of(playback: &Playback, moves: &[AnalysedMove]) -> Self {
        let SortedClicks { mut useful, mut spare, idle_ms } = SortedClicks::of(playback, moves);
        let extra_share = extra_share(playback, moves, &useful);
        // The click that starts the clock has no wait.
        useful.retain(|click| moves[click.turn].time_ms > 0);
        let purposes = purposes(moves);
        let routine = Routine::of(&useful.iter().filter(|click| purposes[click.turn].is_none()).collect::<Vec<_>>());

        let mut timing = Self { charges: Vec::new(), beat_ms: routine.beat_ms };
        for click in &useful {
            let band = band_of(click);
            let pause = (click.wait_ms > routine.longest_ms[band]).then(|| (click.turn, Cause::Pauses.into()));
            let mut routine_ms = click.wait_ms;
            if let Some((turn, topic)) = purposes[click.turn].or(pause) {
                routine_ms = routine.mean_ms[band];
                timing.add(topic, turn, click.wait_ms - routine_ms);
            }
            let click_ms = if band == 0 { routine_ms } else { routine.mean_ms[0] };
            let analysed = &moves[click.turn];
            let travel = if analysed.leaves_easy_move { Cause::Jumps } else { Cause::Travel };
            timing.add(travel.into(), click.turn, routine_ms - click_ms);
            if let Some(turn) = analysed.saved_at {
                spare.push(SpareClick { turn, cause: Cause::MissedChords, cost_ms: click_ms });
            } else {
                timing.add(Cause::NeededClicks.into(), click.turn, click_ms * (1.0 - extra_share));
                timing.add(Cause::ExtraClicks.into(), click.turn, click_ms * extra_share);
            }
        }
        timing.add(Cause::Pauses.into(), moves.len(), idle_ms);
        spare.sort_unstable_by_key(|click| (click.turn, click.cause));
        let spare = spare.iter().map(|click| Charge { topic: click.cause.into(), turn: click.turn, ms: click.cost_ms });
        timing.charges.extend(spare);
        timing
    }

    /// The flags before a move and the move itself come one after another, and make one charge.
    fn add(&mut self, topic: Topic, turn: usize, ms: f64) {
        /// One click makes at most four charges.
        const LOOK_BACK: usize = 4;
        let mut latest = self.charges.iter_mut().rev().take(LOOK_BACK);
        match latest.find(|charge| charge.topic == topic && charge.turn == turn) {
            Some(charge) => charge.ms += ms,
            None if ms != 0.0 => self.charges.push(Charge { topic, turn, ms }),
            None => {}
        }
    }

    /// Those of one topic.
    pub fn on(&self, topic: Topic) -> impl Iterator<Item = &Charge> {
        self.charges.iter().filter(move |charge| charge.topic == topic)
    }
}

/// The share of the useful clicks, missed chords aside, that lie beyond the ZiNi of the part that was solved.
fn extra_share(playback: &Playback, moves: &[AnalysedMove], useful: &[UsefulClick]) -> f64 {
    let figures = playback.final_figures();
    let needed = (figures.zini * figures.bbbv_solved) as f64 / figures.bbbv.max(1) as f64;
    let made = useful.iter().filter(|click| moves[click.turn].saved_at.is_none()).count().max(1);
    (1.0 - needed / made as f64).max(0.0)
}
