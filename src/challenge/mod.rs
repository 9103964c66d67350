//! Challenges: a starting board with the runs of the people who have played it, small enough to travel as a link.

mod bits;
mod board;
mod emoji;
mod format;
mod ghost;
mod leads;
mod moves;
mod name;
mod pace;
mod run;

pub use board::{StartingBoard, board_id};
pub use emoji::pace_line;
pub use ghost::{Ghost, Lead};
pub use leads::{LeadCause, LeadChange};
pub use name::MOST_NAME_LETTERS;
pub use pace::Pace;
pub use run::{Marks, Player, Run, Score};

use crate::error::Result;
use crate::game::Game;

/// The most runs in one link.
pub const MOST_IN_LINK: usize = 8;
/// The most runs that are kept of one board, where several links have met.
pub const MOST_KEPT: usize = 32;

/// A board, and one run for each of its players.
#[derive(Debug, Clone, PartialEq)]
pub struct Challenge {
    board: StartingBoard,
    /// Never empty. In a link, the first is the sender's.
    runs: Vec<Run>,
}

impl Challenge {
    /// The challenge that one finished game makes. With `is_repeat`, its player had been on the board before.
    ///
    /// # Errors
    /// One with the code `invalid_file` unless the game is over.
    pub fn of(game: &Game, player: Player, name: &str, is_repeat: bool) -> Result<Self> {
        let runs = vec![Run::of(game, player, name, is_repeat)?];
        Ok(Self { board: StartingBoard::of(game)?, runs })
    }

    /// What every player starts from.
    pub fn board(&self) -> &StartingBoard {
        &self.board
    }

    /// In a link, the first is the sender's.
    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// A player's run.
    pub fn run_of(&self, player: Player) -> Option<&Run> {
        self.runs.iter().find(|run| run.player == player)
    }

    /// The runs, the best first, each with its place from 1. Equal runs share a place.
    pub fn ranking(&self) -> Vec<(usize, &Run)> {
        let place_of = |run: &Run| 1 + self.runs.iter().filter(|other| other.rank() < run.rank()).count();
        let mut ranking: Vec<_> = self.runs.iter().map(|run| (place_of(run), run)).collect();
        ranking.sort_by_key(|&(place, run)| (place, run.player));
        ranking
    }

    /// Takes in the runs of another challenge on this board, and keeps each player's best. All of `own` are the player
    /// who holds this one, and become the first of them. Past [`MOST_KEPT`], the last of the others go.
    ///
    /// # Panics
    /// If the other is on another board.
    pub fn merge(&mut self, other: Self, own: &[Player]) {
        assert_eq!(self.board.id(), other.board.id());
        for mut run in std::mem::take(&mut self.runs).into_iter().chain(other.runs) {
            if own.contains(&run.player) {
                run.player = own[0];
            }
            match self.runs.iter_mut().find(|held| held.player == run.player) {
                Some(held) => held.update(run),
                None => self.runs.push(run),
            }
        }
        self.runs.sort_by_key(|run| (!own.contains(&run.player), run.rank(), run.player));
        self.runs.truncate(MOST_KEPT);
    }

    /// Takes in the runs of another challenge on this board, in place of those of the same players.
    ///
    /// # Panics
    /// If the other is on another board.
    pub fn replace(&mut self, other: Self) {
        let players: Vec<Player> = other.runs.iter().map(|run| run.player).collect();
        self.runs.retain(|run| !players.contains(&run.player));
        self.merge(other, &players[..1]);
    }

    /// Makes it a race against oneself, in which everyone knows the board and so no run counts as a repeat.
    pub fn forgive_repeats(&mut self) {
        for run in &mut self.runs {
            run.marks.repeat = false;
        }
    }

    /// A run's game, to be watched. `None` if only its pace is known.
    pub fn replay(&self, run: &Run) -> Option<Game> {
        run.moves()?.play(&self.board.fresh_game())
    }

    /// How a run's open cells grew.
    pub fn pace(&self, run: &Run) -> Pace {
        run.pace(&self.board.fresh_game())
    }
}
