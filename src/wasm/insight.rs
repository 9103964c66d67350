//! The analysis of one game, which `www/files.js` makes public, and the page's report across games.

use js_sys::Uint8Array;
use serde::{Serialize, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::files::FileHandle;
use super::jobs::{Attempt, attempt_slow};
use super::load_game;
use super::output::{send, serialize};
use crate::coach::{Playback, Verdict};
use crate::error::{Error, Result};
use crate::formats::Contents;
use crate::game::Game;
use crate::insight::{self, Analysis, Digest, LossCause, Report, Spent, Topic, Trend};
use crate::rules::{Grid, MoveKind};
use crate::solver::Pattern;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
enum ChangeKind {
    Reveal,
    Flag,
    Chord,
    Undo,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
enum MoveVerdict {
    Proven,
    ForcedGuess,
    NeedlessGuess,
    Mistake,
    NotJudged,
}

/// A change to the board. An undo has no cell.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct AnalysedMove {
    kind: ChangeKind,
    row: Option<usize>,
    col: Option<usize>,
    /// On the game's clock.
    time_ms: u32,
    /// `null` for a move that opens nothing, and for the first.
    verdict: Option<MoveVerdict>,
    /// The chance that it met a mine.
    risk: Option<f64>,
    /// For a proven move, the hardest pattern that it needed.
    pattern: Option<Pattern>,
}

impl AnalysedMove {
    fn of(grid: Grid, analysed: &insight::AnalysedMove) -> Self {
        let kind = match analysed.played.map(|played| played.kind) {
            Some(MoveKind::Reveal) => ChangeKind::Reveal,
            Some(MoveKind::Flag) => ChangeKind::Flag,
            Some(MoveKind::Chord) => ChangeKind::Chord,
            None => ChangeKind::Undo,
        };
        let verdict = analysed.verdict().map(|verdict| match verdict {
            Verdict::Proven => MoveVerdict::Proven,
            Verdict::ForcedGuess => MoveVerdict::ForcedGuess,
            Verdict::NeedlessGuess => MoveVerdict::NeedlessGuess,
            Verdict::Mistake => MoveVerdict::Mistake,
            Verdict::Unknown => MoveVerdict::NotJudged,
        });
        let (row, col) = analysed.played.map(|played| grid.row_col(played.cell)).unzip();
        let risk = analysed.judgement.as_ref().and_then(|judged| judged.risk);
        let pattern = analysed.pattern.filter(|_| analysed.verdict() == Some(Verdict::Proven));
        Self { kind, row, col, time_ms: analysed.time_ms, verdict, risk, pattern }
    }
}

/// What an analysis adds to a file's report.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct GameAnalysis {
    moves: Vec<AnalysedMove>,
    /// Whole milliseconds for every cause, which add up to the game's time.
    #[serde(serialize_with = "by_name")]
    #[tsify(type = "Record<Exclude<Cause, \"thinking\"> | `thinking_${Exclude<Pattern, \"basic\">}`, number>")]
    spent_ms: Spent,
    /// `null` unless the game was lost by a move.
    lost_by: Option<LossCause>,
}

fn by_name<S: Serializer>(spent: &Spent, serializer: S) -> Result<S::Ok, S::Error> {
    let name = |Topic { cause, pattern }: Topic| {
        let parts = [serialize(&cause).as_string(), serialize(&pattern).as_string()];
        parts.into_iter().flatten().collect::<Vec<_>>().join("_")
    };
    serializer.collect_map(spent.topics().iter().map(|&(topic, ms)| (name(topic), ms)))
}

#[wasm_bindgen]
impl FileHandle {
    pub fn analyse(&self) -> Result<Ts<GameAnalysis>> {
        let Contents::Replay(game) = &self.0.contents else { return Err(Error::NoMoves) };
        let Analysis { moves, spent, loss, .. } = Analysis::of(&Playback::new(Game::clone(game))?);
        let moves = moves.iter().map(|analysed| AnalysedMove::of(game.setup().grid, analysed)).collect();
        Ok(send(&GameAnalysis { moves, spent_ms: spent, lost_by: loss.map(|loss| loss.cause) }))
    }
}

/// A save that cannot be read has none.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Digests(Vec<Option<Digest>>);

/// Each game counts as it was at its first ending.
#[wasm_bindgen(unchecked_return_type = "Attempt<Digests>")]
#[allow(clippy::needless_pass_by_value, reason = "wasm-bindgen lends no slice of arrays")]
pub fn digest_job(saves: Vec<Uint8Array>, quick: bool) -> Result<Ts<Attempt<Digests>>> {
    let digest = |save| -> Result<Digest> {
        let game = Game::load(&load_game(save)?.0.save_to_first_ending())?;
        Ok(Digest::of(&Playback::new(game)?))
    };
    attempt_slow(quick, |_| Ok(Digests(saves.iter().map(|save| digest(save).ok()).collect())))
}

/// The latest game comes first.
#[wasm_bindgen]
pub fn coach_report(
    #[wasm_bindgen(unchecked_param_type = "Digest[]")] digests: JsValue,
) -> Result<Ts<Report>, JsValue> {
    let digests: Vec<Digest> = serde_wasm_bindgen::from_value(digests)?;
    Ok(send(&Report::of(&digests)))
}

/// Oldest first.
#[wasm_bindgen]
pub fn trend(results: &[f64]) -> Ts<Trend> {
    send(&Trend::of(results))
}
