//! Adds up a player's games: where their time goes, how they lose, and what to work on.

use serde::Serialize;
use tsify::Tsify;

use super::digest::Digest;
use super::findings::{Habit, Suspect, choose, loss_suspects, time_suspects};
use super::loss::LossCause;
use super::mean_game::MeanGame;

/// Fewer games than this bear no finding.
const FEWEST_GAMES: usize = 10;
/// Nor is their time shared out until they have solved so many boards' worth together.
const FEWEST_BOARDS: f64 = 3.0;

/// The games that were lost in one way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct LossCount {
    pub cause: LossCause,
    pub count: usize,
}

/// What some games of one board and kind say together.
#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Report {
    /// How many it rests on.
    pub games: usize,
    /// How many of those were won.
    pub wins: usize,
    /// Every cause, in order.
    pub losses: Vec<LossCount>,
    /// `None` while timed games are needed.
    pub mean_game: Option<MeanGame>,
    /// At most three, the costliest first.
    pub findings: Vec<Habit>,
    /// How many more games it takes before there can be a finding.
    pub games_needed: usize,
    /// About how many more games without help it takes to share out the time.
    pub timed_games_needed: usize,
    /// Where something looks costly but may be chance: about how many more games would tell.
    pub games_to_tell: Option<usize>,
}

impl Report {
    /// The latest game comes first.
    pub fn of(digests: &[Digest]) -> Self {
        let timed: Vec<&Digest> = digests.iter().filter(|digest| digest.is_timed).collect();
        let games_needed = FEWEST_GAMES.saturating_sub(digests.len());
        let timed_games_needed = timed_games_needed(&timed);
        let mean_game = (timed_games_needed == 0).then(|| MeanGame::of(&timed));

        let mut suspects: Vec<Suspect> = mean_game.iter().flat_map(|mean| time_suspects(digests, mean)).collect();
        if games_needed == 0 {
            suspects.extend(loss_suspects(digests));
        }
        let count = |cause| digests.iter().filter(|digest| digest.was_lost_by(cause)).count();
        Self {
            games: digests.len(),
            wins: digests.iter().filter(|digest| digest.won).count(),
            losses: LossCause::ALL.into_iter().map(|cause| LossCount { cause, count: count(cause) }).collect(),
            mean_game,
            games_needed,
            timed_games_needed,
            games_to_tell: suspects.iter().filter_map(|suspect| suspect.games_to_tell(digests.len())).min(),
            findings: choose(suspects),
        }
    }
}

/// Supposes that the next games get as far as these did, and at least a tenth of the way.
fn timed_games_needed(timed: &[&Digest]) -> usize {
    let boards: f64 = timed.iter().map(|digest| digest.solved).sum();
    let boards_a_game = if timed.is_empty() { 1.0 } else { (boards / timed.len() as f64).max(0.1) };
    let for_boards = ((FEWEST_BOARDS - boards) / boards_a_game).ceil() as usize;
    FEWEST_GAMES.saturating_sub(timed.len()).max(for_boards)
}
