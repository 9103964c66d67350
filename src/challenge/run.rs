//! One player's game in a challenge.

use std::cmp::Reverse;

use super::moves::Moves;
use super::name::tidy;
use super::pace::Pace;
use crate::error::{Error, Result};
use crate::game::{Action, Aid, Game};
use crate::rules::{Origin, Status};

/// A game of more moves is kept as its pace.
pub(super) const MOST_MOVES: usize = 5000;

/// Tells the players of one board apart, whatever their names. It is drawn anew for each board, and so tracks nobody.
pub type Player = u32;

/// How a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Score {
    /// Otherwise it was lost.
    pub won: bool,
    /// Its clock at the end.
    pub time_ms: u32,
    /// How many safe cells it opened.
    pub opened: usize,
}

/// What a friend should know before comparing a time with their own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Marks {
    /// It had a hint, the odds, an undo or a flag chord, or began at a position.
    pub helped: bool,
    /// Its player had been on the board before.
    pub repeat: bool,
    /// Its clock was stopped.
    pub paused: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Course {
    Moves(Moves),
    /// Those of [`Pace::samples`].
    Samples(Vec<usize>),
}

/// One player's game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Run {
    /// Whose it is.
    pub player: Player,
    /// Empty if they gave none.
    pub name: String,
    /// How it ended.
    pub score: Score,
    /// How it was played.
    pub marks: Marks,
    pub(super) course: Course,
}

impl Score {
    pub(super) fn of(game: &Game) -> Option<Self> {
        let won = game.status() == Status::Won;
        game.status().is_over().then(|| Self { won, time_ms: game.time_ms(), opened: game.view().opened() })
    }
}

impl Run {
    pub(super) fn of(game: &Game, player: Player, name: &str, is_repeat: bool) -> Result<Self> {
        let score = Score::of(game).ok_or(Error::NoMoves)?;
        let is_set_up = game.events().iter().any(|event| matches!(event.action, Action::SetUp(_)));
        let marks = Marks {
            helped: game.is_assisted() || is_set_up,
            repeat: is_repeat || game.setup().origin == Origin::Replayed,
            paused: game.used(Aid::Pause),
        };
        let moves = Moves::of(game);
        let is_too_long = moves.count() > MOST_MOVES;
        let run = Self { player, name: tidy(name), score, marks, course: Course::Moves(moves) };
        if !is_too_long {
            return Ok(run);
        }
        Ok(run.without_moves(&super::StartingBoard::of(game)?.fresh_game()))
    }

    /// Lower is better. Wins come before losses. Within each, runs without help on an unseen board come first.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        let Score { won, time_ms, opened } = self.score;
        (!won, self.marks.helped || self.marks.repeat, Reverse(opened), time_ms)
    }

    /// Takes in a later word of the same player.
    pub(super) fn update(&mut self, later: Self) {
        let name = if later.name.is_empty() { self.name.clone() } else { later.name.clone() };
        let worth = |run: &Self| (run.rank(), run.moves().is_none());
        if worth(&later) < worth(self) {
            *self = later;
        }
        self.name = name;
    }

    /// Whether it can be watched.
    pub fn has_moves(&self) -> bool {
        self.moves().is_some()
    }

    /// Whether the rule for guesses moved its mines. Only a run with its moves can tell.
    pub fn has_moved_mines(&self) -> bool {
        self.moves().is_some_and(Moves::has_moved_mines)
    }

    pub(super) fn moves(&self) -> Option<&Moves> {
        if let Course::Moves(moves) = &self.course { Some(moves) } else { None }
    }

    pub(super) fn pace(&self, fresh: &Game) -> Pace {
        let Score { time_ms, opened, .. } = self.score;
        match &self.course {
            Course::Samples(samples) => Pace::from_samples(samples, time_ms),
            // Only a stored challenge that was tampered with has moves that cannot be played.
            Course::Moves(moves) => moves.play(fresh).map_or(Pace::even(time_ms, opened), |game| Pace::of(&game)),
        }
    }

    pub(super) fn without_moves(&self, fresh: &Game) -> Self {
        if !self.has_moves() {
            return self.clone();
        }
        Self { course: Course::Samples(self.pace(fresh).samples()), ..self.clone() }
    }
}
