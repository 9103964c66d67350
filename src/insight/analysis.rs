//! All that is found out about one game.

use super::causes::Spent;
use super::loss::Defeat;
use super::moves::{AnalysedMove, analyse_moves};
use super::timing::Timing;
use crate::coach::Playback;

/// One game's moves, time and ending. The pointer's motion plays no part, so a replay may lose it.
#[derive(Debug, Clone)]
pub struct Analysis {
    /// One for each turn.
    pub moves: Vec<AnalysedMove>,
    /// Where the clock's time went.
    pub spent: Spent,
    /// How it was lost, if it was.
    pub loss: Option<Defeat>,
    pub(super) timing: Timing,
}

impl Analysis {
    /// Analyses the whole game, wherever the playback stands.
    pub fn of(playback: &Playback) -> Self {
        let moves = analyse_moves(playback);
        let timing = Timing::of(playback, &moves);
        let measured_ms = |topic| timing.on(topic).map(|charge| charge.ms).sum();
        let spent = Spent::share_out(playback.whole().time_ms(), measured_ms);
        Self { loss: Defeat::of(playback, &moves), moves, spent, timing }
    }
}
