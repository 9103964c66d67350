//! The daily streak. A day counts if its board is won within a day of its date, at any try and with any help.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

const MINUTE_MS: i64 = 60 * 1000;
const DAY_MS: i64 = 24 * 60 * MINUTE_MS;
/// How many days before or after its date a board counts. That covers a friend's link from another time zone, and travel.
const LEEWAY: i64 = 1;

/// An ending on a daily board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
pub struct DailyTry {
    /// The board's date, in days since 1970.
    pub day: i64,
    /// Milliseconds since 1970, by the device's clock.
    pub ended_at: i64,
    /// The minutes by which that clock was ahead of UTC.
    pub utc_offset: i64,
    /// The game's own clock.
    pub time_ms: u32,
    /// Or else lost.
    pub won: bool,
    /// An undo is help too.
    pub assisted: bool,
    /// Whether another play of the board was begun first.
    pub restarted: bool,
}

/// What a day has come to, from the worst to the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum DayOutcome {
    /// Not won so far.
    Lost,
    /// Won, but more than a day from its date.
    OffDay,
    /// It counts.
    Won,
    /// It counts, and was won at the first try without help.
    Star,
}

/// A day whose board has had an ending.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
pub struct DayStanding {
    /// The board's date, in days since 1970.
    pub day: i64,
    /// The best of its tries.
    pub outcome: DayOutcome,
    /// That of the first try to reach this outcome.
    pub time_ms: u32,
    /// Likewise.
    pub assisted: bool,
    /// The days in a row that count, up to and with this one.
    pub streak: usize,
}

/// The daily streak as of one day.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct DailyStanding {
    /// Oldest first.
    pub days: Vec<DayStanding>,
    /// It lasts for as long as the next day's board can still count.
    pub streak: usize,
    /// The longest that it has been.
    pub best_streak: usize,
    /// The earliest board that a win now would count for.
    pub first_open_day: i64,
    /// And the latest.
    pub last_open_day: i64,
    /// If a streak ends tonight unless the board of the first open day is won: what that win would make it.
    pub streak_at_stake: Option<usize>,
}

impl DailyTry {
    fn outcome(self, is_first: bool) -> DayOutcome {
        let ended = self.ended_at + self.utc_offset * MINUTE_MS;
        // A game that runs over the last midnight is still on time.
        let began = ended - i64::from(self.time_ms);
        let is_on_time = began.div_euclid(DAY_MS) <= self.day + LEEWAY && ended.div_euclid(DAY_MS) >= self.day - LEEWAY;
        match self {
            Self { won: false, .. } => DayOutcome::Lost,
            _ if !is_on_time => DayOutcome::OffDay,
            Self { assisted: false, restarted: false, .. } if is_first => DayOutcome::Star,
            _ => DayOutcome::Won,
        }
    }
}

impl DailyStanding {
    /// Takes the tries in the order of play.
    pub fn of(tries: &[DailyTry], today: i64) -> Self {
        let days = judge_days(tries);
        let streak_to = |day: i64| days.get(&day).map_or(0, |standing| standing.streak);
        let first_open_day = today - LEEWAY;
        let last_open_day = today + LEEWAY;
        // A board that was won early adds to the streak, but cannot take the place of one that is still going.
        let is_linked = streak_to(last_open_day) > 1;
        let ends = is_linked.then_some(last_open_day).into_iter().chain((first_open_day - 1..=today).rev());
        let before_gap = streak_to(first_open_day - 1);
        let after_gap = (today..=last_open_day).take_while(|&day| streak_to(day) > 0).count();
        Self {
            streak: ends.map(streak_to).find(|&streak| streak > 0).unwrap_or(streak_to(last_open_day)),
            best_streak: days.values().map(|standing| standing.streak).max().unwrap_or(0),
            streak_at_stake: (before_gap > 0 && streak_to(first_open_day) == 0).then_some(before_gap + 1 + after_gap),
            days: days.into_values().collect(),
            first_open_day,
            last_open_day,
        }
    }
}

fn judge_days(tries: &[DailyTry]) -> BTreeMap<i64, DayStanding> {
    let mut days = BTreeMap::<i64, DayStanding>::new();
    for &daily_try in tries {
        let DailyTry { day, time_ms, assisted, .. } = daily_try;
        let best = days.get(&day).map(|standing| standing.outcome);
        let outcome = daily_try.outcome(best.is_none());
        if Some(outcome) > best {
            days.insert(day, DayStanding { day, outcome, time_ms, assisted, streak: 0 });
        }
    }
    let mut last: Option<DayStanding> = None;
    for standing in days.values_mut().filter(|standing| standing.outcome >= DayOutcome::Won) {
        standing.streak = 1 + last.filter(|last| last.day + 1 == standing.day).map_or(0, |last| last.streak);
        last = Some(*standing);
    }
    days
}
