//! What kind of game this is, and what it counts towards. Messages, statistics and exports all ask here.

use serde::Serialize;
use tsify::Tsify;

use super::{Aid, Game};
use crate::rules::{Guesses, Level, Logic, Origin};

/// The games that a game is counted among, within its level.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// A random board, which may need luck.
    Classic,
    /// A random board that logic alone clears, of any grade.
    NoGuess,
    /// A board that the player may have seen before.
    Known,
    /// A random board that was asked to be [`Logic::Easy`].
    Easy,
    /// Likewise [`Logic::Medium`].
    Medium,
    /// Likewise [`Logic::Hard`].
    Hard,
    /// Likewise [`Logic::Evil`].
    Evil,
    /// A classic board under [`Guesses::Fair`].
    Fair,
    /// A classic board under [`Guesses::Strict`].
    Strict,
    /// The board of a day.
    Daily,
}

impl Kind {
    /// That of a random board. One that needs no guess keeps its kind under any rule, since none makes it easier.
    pub fn of_random(no_guess: bool, logic: Option<Logic>, guesses: Guesses) -> Self {
        match (logic, guesses) {
            (Some(Logic::Easy), _) => Self::Easy,
            (Some(Logic::Medium), _) => Self::Medium,
            (Some(Logic::Hard), _) => Self::Hard,
            (Some(Logic::Evil), _) => Self::Evil,
            _ if no_guess => Self::NoGuess,
            (_, Guesses::Luck) => Self::Classic,
            (_, Guesses::Fair) => Self::Fair,
            (_, Guesses::Strict) => Self::Strict,
        }
    }
}

/// Why a time sets no record. Of several reasons, the first holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum NoRecord {
    /// A hint, the odds or an undo was used.
    Help,
    /// The board was not random, or was a daily one that had been tried before.
    KnownBoard,
    /// The clock was stopped.
    Pause,
    /// The board's 3BV is below the least that rankings accept for its level.
    TooEasy,
}

/// All that a standing rests on. A stored result holds the same.
#[derive(Debug, Clone, Copy)]
#[allow(missing_docs, reason = "as in a game's summary")]
pub struct Facts {
    pub origin: Origin,
    pub level: Option<Level>,
    pub no_guess: bool,
    pub logic: Option<Logic>,
    pub guesses: Guesses,
    pub assisted: bool,
    pub paused: bool,
    /// Whether another play of this daily board was begun first. Only a store of results can tell.
    pub restarted: bool,
    /// Unknown until the end.
    pub bbbv: Option<usize>,
}

/// What a game counts towards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Standing {
    /// Where its win or loss is counted.
    pub kind: Kind,
    /// Whether a win adds to the streak of its kind. Any loss ends that.
    pub extends_streak: bool,
    /// `None` if a win sets a time.
    pub no_record: Option<NoRecord>,
}

impl Standing {
    /// Judges a game under way, or one that ended long ago.
    pub fn of(facts: Facts) -> Self {
        let kind = match facts.origin {
            Origin::Random => Kind::of_random(facts.no_guess, facts.logic, facts.guesses),
            Origin::Daily => Kind::Daily,
            _ => Kind::Known,
        };
        let least_bbbv = match facts.level {
            // A board that one click clears takes no time, which could never be beaten.
            Some(Level::Beginner) | None => 2,
            Some(Level::Intermediate) => 30,
            Some(Level::Expert) => 100,
        };
        let no_record = match facts {
            Facts { assisted: true, .. } => Some(NoRecord::Help),
            _ if kind == Kind::Known || facts.restarted => Some(NoRecord::KnownBoard),
            Facts { paused: true, .. } => Some(NoRecord::Pause),
            Facts { bbbv: Some(bbbv), .. } if bbbv < least_bbbv => Some(NoRecord::TooEasy),
            _ => None,
        };
        // The daily board has a streak of days instead.
        Self { kind, extends_streak: facts.origin == Origin::Random && !facts.assisted, no_record }
    }
}

impl Game {
    /// What this game counts towards. Before the end it leaves out the 3BV, which would tell about covered cells.
    pub fn standing(&self) -> Standing {
        let setup = self.setup();
        Standing::of(Facts {
            origin: setup.origin,
            level: setup.level(),
            no_guess: setup.no_guess,
            logic: setup.logic,
            guesses: setup.guesses,
            assisted: self.is_assisted(),
            paused: self.used(Aid::Pause),
            restarted: false,
            bbbv: if self.status().is_over() { self.bbbv().map(|bbbv| bbbv.total) } else { None },
        })
    }
}
