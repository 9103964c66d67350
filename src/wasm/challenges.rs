//! Challenges, for the page. They cross as their stored text, and games as the bytes of a save.

use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::jobs::{Attempt, attempt_slow};
use super::load_game;
use super::output::send;
use super::replay::ReplayHandle;
use crate::challenge::{self, Challenge, Ghost, Lead, LeadChange, Pace, Player, Run, StartingBoard};
use crate::coach::Playback;
use crate::error::{Error, Result};
use crate::rules::{Guesses, Level};

/// One row of a challenge's table.
#[derive(Serialize, Tsify)]
struct RunResult {
    player: u32,
    /// Empty if they gave none.
    name: String,
    /// From 1. Equal results share one.
    place: usize,
    won: bool,
    time_ms: u32,
    /// The share of the safe cells that it opened.
    cleared: f64,
    helped: bool,
    paused: bool,
    repeat: bool,
    has_moves: bool,
    has_moved_mines: bool,
}

/// All that can be said of a challenge without playing its moves.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ChallengeFacts {
    /// That of its board.
    id: u64,
    rows: usize,
    cols: usize,
    mines: usize,
    level: Option<Level>,
    date: Option<String>,
    guesses: Guesses,
    /// Whose run comes first, as the sender's does in a link.
    sender: u32,
    /// The best first.
    results: Vec<RunResult>,
}

/// Times in milliseconds, each with the share of the safe cells that was open.
#[derive(Serialize, Tsify)]
pub struct PacePoints(Vec<(u32, f64)>);

#[derive(Serialize, Tsify)]
pub struct LeadChanges(Vec<LeadChange>);

fn run_of(challenge: &Challenge, player: Player) -> Result<&Run> {
    challenge.run_of(player).ok_or(Error::NoMoves)
}

#[wasm_bindgen]
pub fn most_name_letters() -> usize {
    challenge::MOST_NAME_LETTERS
}

#[wasm_bindgen]
pub fn most_in_link() -> usize {
    challenge::MOST_IN_LINK
}

#[wasm_bindgen]
pub fn challenge_of(save: &Uint8Array, player: u32, name: &str, is_repeat: bool) -> Result<String> {
    Ok(Challenge::of(&load_game(save)?.0, player, name, is_repeat)?.to_text())
}

/// That of the board of a game, once its mines are laid.
#[wasm_bindgen]
pub fn challenge_id(save: &Uint8Array) -> Result<Option<f64>> {
    Ok(challenge::board_id(&load_game(save)?.0).map(|id| id as f64))
}

#[wasm_bindgen]
pub fn read_challenge_link(text: &str) -> Result<String> {
    Ok(Challenge::from_link(text)?.to_text())
}

#[wasm_bindgen]
pub fn write_challenge_link(text: &str, sender: u32, name: &str, address_length: usize) -> Result<String> {
    Challenge::from_text(text)?.to_link(sender, name, address_length).ok_or(Error::NoMoves)
}

/// Both are on one board.
#[wasm_bindgen]
pub fn merge_challenges(text: &str, other: &str, own: &[u32]) -> Result<String> {
    let mut challenge = Challenge::from_text(text)?;
    challenge.merge(Challenge::from_text(other)?, own);
    Ok(challenge.to_text())
}

/// With this game as the player's run, even if an earlier one was better.
#[wasm_bindgen]
pub fn replace_run(text: &str, other: &str) -> Result<String> {
    let mut challenge = Challenge::from_text(text)?;
    challenge.replace(Challenge::from_text(other)?);
    Ok(challenge.to_text())
}

#[wasm_bindgen]
pub fn forgive_repeats(text: &str) -> Result<String> {
    let mut challenge = Challenge::from_text(text)?;
    challenge.forgive_repeats();
    Ok(challenge.to_text())
}

#[wasm_bindgen]
pub fn challenge_facts(text: &str) -> Result<Ts<ChallengeFacts>> {
    let challenge = Challenge::from_text(text)?;
    let board = challenge.board();
    let (grid, mines) = board.size();
    let results = challenge.ranking().into_iter().map(|(place, run)| RunResult {
        player: run.player,
        name: run.name.clone(),
        place,
        won: run.score.won,
        time_ms: run.score.time_ms,
        cleared: run.score.opened as f64 / board.safe_cells() as f64,
        helped: run.marks.helped,
        paused: run.marks.paused,
        repeat: run.marks.repeat,
        has_moves: run.has_moves(),
        has_moved_mines: run.has_moved_mines(),
    });
    Ok(send(&ChallengeFacts {
        id: board.id(),
        rows: grid.rows(),
        cols: grid.cols(),
        mines,
        level: Level::of(grid, mines),
        date: if let StartingBoard::Daily(date) = board { Some(date.clone()) } else { None },
        guesses: board.guesses(),
        sender: challenge.runs()[0].player,
        results: results.collect(),
    }))
}

/// The save of a fresh game on its board.
#[wasm_bindgen]
pub fn challenge_game(text: &str) -> Result<Vec<u8>> {
    Ok(Challenge::from_text(text)?.board().fresh_game().save())
}

/// Nothing if only the run's pace is known.
#[wasm_bindgen]
pub fn watch_run(text: &str, player: u32) -> Result<Option<ReplayHandle>> {
    let challenge = Challenge::from_text(text)?;
    let game = challenge.replay(run_of(&challenge, player)?);
    game.map(|game| Playback::new(game).map(ReplayHandle)).transpose()
}

#[wasm_bindgen]
pub fn pace_of_run(text: &str, player: u32) -> Result<Ts<PacePoints>> {
    let challenge = Challenge::from_text(text)?;
    let safe_cells = challenge.board().safe_cells() as f64;
    let pace = challenge.pace(run_of(&challenge, player)?);
    Ok(send(&PacePoints(
        pace.points().iter().map(|&(time_ms, opened)| (time_ms, opened as f64 / safe_cells)).collect(),
    )))
}

#[wasm_bindgen(unchecked_return_type = "Attempt<LeadChanges>")]
pub fn leads_job(text: &str, one: u32, other: u32, quick: bool) -> Result<Ts<Attempt<LeadChanges>>> {
    attempt_slow(quick, |_| {
        let challenge = Challenge::from_text(text)?;
        Ok(LeadChanges(challenge.lead_changes([run_of(&challenge, one)?, run_of(&challenge, other)?])))
    })
}

#[wasm_bindgen]
pub fn pace_line(save: &Uint8Array) -> Result<String> {
    Ok(challenge::pace_line(&Playback::new(load_game(save)?.0)?))
}

#[wasm_bindgen]
pub struct GhostHandle(Ghost);

#[wasm_bindgen]
impl GhostHandle {
    pub fn of_run(text: &str, player: u32) -> Result<Self> {
        let challenge = Challenge::from_text(text)?;
        Ok(Self(Ghost::new(challenge.pace(run_of(&challenge, player)?))))
    }

    /// For a time whose recording is gone.
    pub fn even(time_ms: u32, safe_cells: usize) -> Self {
        Self(Ghost::new(Pace::even(time_ms, safe_cells)))
    }

    pub fn follow(&mut self, opened: usize, now_ms: u32) -> Ts<Lead> {
        send(&self.0.follow(opened, now_ms))
    }
}
