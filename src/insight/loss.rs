//! Why a game was lost.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::glance::has_easy_move_near;
use super::moves::AnalysedMove;
use crate::budget::Budget;
use crate::coach::{Playback, Verdict};
use crate::rules::Status;
use crate::solver::Pattern;

/// The most steps spent on looking for a safer guess.
const SAFER_LIMIT: usize = 100_000_000;

/// What the fatal move was.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum LossCause {
    /// A click on a cell that the numbers proved to be a mine, and no slip.
    Misread,
    /// A chord on a wrong flag, and no forced guess.
    WrongFlag,
    /// A click on a mine that single numbers showed, right beside a cell that they showed to be safe.
    /// The intent is inferred from the click's place, not known.
    Slip,
    /// A guess, while a cell was provably safe.
    NeedlessGuess,
    /// A forced guess, while a clearly safer one was on offer.
    WorseGuess,
    /// Any other forced guess.
    BadLuck,
    /// The position was too tangled to count.
    NotJudged,
}

impl LossCause {
    /// Every cause, in order.
    pub const ALL: [Self; 7] = [
        Self::Misread,
        Self::WrongFlag,
        Self::Slip,
        Self::NeedlessGuess,
        Self::WorseGuess,
        Self::BadLuck,
        Self::NotJudged,
    ];
}

/// How a game was lost.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Defeat {
    /// The index of the fatal turn.
    pub turn: usize,
    /// What it was.
    pub cause: LossCause,
    /// The pattern that was misread.
    pub pattern: Option<Pattern>,
}

impl Defeat {
    /// `None` unless the game ends with a fatal move.
    pub(super) fn of(playback: &Playback, moves: &[AnalysedMove]) -> Option<Self> {
        let game = playback.whole();
        let fatal = moves.last().filter(|_| game.status() == Status::Lost)?;
        let has_safer = || {
            let review = Budget::full().within(SAFER_LIMIT, |budget| game.review(budget));
            review.is_ok_and(|review| review.safer.is_some())
        };
        let is_slip = |cell| {
            fatal.pattern == Some(Pattern::Basic) && has_easy_move_near(&game.board().view_before_last_move(), cell, 1)
        };
        let cause = match &fatal.judgement {
            // Some programs do not keep the first click safe.
            None => LossCause::BadLuck,
            Some(judged) => match judged.verdict {
                Verdict::ForcedGuess if has_safer() => LossCause::WorseGuess,
                Verdict::ForcedGuess => LossCause::BadLuck,
                Verdict::Unknown | Verdict::Proven => LossCause::NotJudged,
                _ if !judged.wrong_flags.is_empty() => LossCause::WrongFlag,
                Verdict::NeedlessGuess => LossCause::NeedlessGuess,
                Verdict::Mistake if is_slip(judged.cell) => LossCause::Slip,
                Verdict::Mistake => LossCause::Misread,
            },
        };
        Some(Self { turn: moves.len() - 1, cause, pattern: fatal.pattern.filter(|_| cause == LossCause::Misread) })
    }
}
