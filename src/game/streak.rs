//! The daily board's streak: what each day's first game does to it.

use std::ops::RangeInclusive;

use serde::Serialize;
use tsify::Tsify;

use super::{Facts, Standing};

/// What the first game to end on a day's board does to the daily streak.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum DayOutcome {
    /// It adds a day.
    Won,
    /// A win with help. As in every streak, that neither adds to it nor ends it.
    Helped,
    /// It ends the streak, as do the two below.
    Lost,
    /// Played after the board's date, or before it.
    OffDay,
    /// An earlier try was begun and left, so this one was not the first.
    Restarted,
}

/// A day's result, judged.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DailyTry {
    /// The board's date, in days since 1970.
    day: i64,
    outcome: DayOutcome,
}

/// A day that has a result.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
pub struct DayStanding {
    /// The board's date, in days since 1970.
    pub day: i64,
    /// What it did to the streak.
    pub outcome: DayOutcome,
    /// The streak that it left.
    pub streak: usize,
}

/// The daily board's streak.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Tsify)]
pub struct DailyStanding {
    /// Oldest first.
    pub days: Vec<DayStanding>,
    /// Today's board does not end it by being unplayed.
    pub streak: usize,
    /// The longest that it has been.
    pub best_streak: usize,
}

impl Facts {
    /// Judges the first game to end on the board of a `day`, which counts from 1970.
    ///
    /// `local_ms` runs from the ending less the game's time to the ending, by the player's wall clock. So a game that
    /// runs over midnight is on time, and one that is paused until the morning is not.
    pub fn daily_try(self, day: i64, local_ms: RangeInclusive<i64>, won: bool, restarted: bool) -> DailyTry {
        const DAY_MS: i64 = 24 * 60 * 60 * 1000;
        let days_played = local_ms.start().div_euclid(DAY_MS)..=local_ms.end().div_euclid(DAY_MS);
        let outcome = match won {
            _ if !days_played.contains(&day) => DayOutcome::OffDay,
            false => DayOutcome::Lost,
            true if restarted => DayOutcome::Restarted,
            true if self.assisted => DayOutcome::Helped,
            true => DayOutcome::Won,
        };
        DailyTry { day, outcome }
    }
}

impl Standing {
    /// The streak as of `today`, from one try a day in any order.
    pub fn daily(mut tries: Vec<DailyTry>, today: i64) -> DailyStanding {
        tries.sort_by_key(|daily_try| daily_try.day);
        let mut standing = DailyStanding::default();
        for DailyTry { day, outcome } in tries {
            let before = standing.days.last().filter(|last| last.day + 1 == day).map_or(0, |last| last.streak);
            let streak = match outcome {
                DayOutcome::Won => before + 1,
                DayOutcome::Helped => before,
                DayOutcome::Lost | DayOutcome::OffDay | DayOutcome::Restarted => 0,
            };
            standing.days.push(DayStanding { day, outcome, streak });
            standing.best_streak = standing.best_streak.max(streak);
            // Tomorrow counts for someone who played it on time and flew west. A board played early waits for its day.
            let has_come = day <= today || (day == today + 1 && outcome != DayOutcome::OffDay);
            if has_come && day >= today - 1 {
                standing.streak = streak;
            }
        }
        standing
    }
}
