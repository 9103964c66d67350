//! Reads many replays for the page's history. None of it is public.

use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::files::{FileHandle, open_file};
use super::jobs::{Attempt, attempt_slow};
use super::load_game;
use super::statistics::GameResult;
use crate::error::{Error, Result};
use crate::formats::{Contents, File, PlayedAt};
use crate::game::{Kind, Standing};

/// What one file gives the history.
#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FileEntry {
    Game(FinishedGame),
    Unfinished,
    Board,
    Position,
    Refused {
        message: String,
        #[tsify(type = "{ reason: string }")]
        details: Error,
    },
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct FinishedGame {
    /// As from [`fingerprint`].
    fingerprint: f64,
    player: String,
    played_at: Option<String>,
    kind: Kind,
    opened: usize,
    /// The page gives it its date.
    result: GameResult,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array")]
    save: Uint8Array,
}

impl FileEntry {
    fn of(file: &File) -> Self {
        let Some((game, facts)) = file.finished_game().zip(file.facts()) else {
            return match file.contents {
                Contents::Replay(_) => Self::Unfinished,
                Contents::Board(_) => Self::Board,
                Contents::Position(_) => Self::Position,
            };
        };
        Self::Game(FinishedGame {
            fingerprint: game.fingerprint().0 as f64,
            player: String::from_utf8_lossy(&file.player).into(),
            played_at: file.played_at.map(|start| start.to_string()),
            kind: Standing::of(facts).kind,
            opened: game.view().opened(),
            result: GameResult::undated(game, facts),
            save: game.save().as_slice().into(),
        })
    }
}

/// One entry a file, in their order.
#[wasm_bindgen(unchecked_return_type = "Attempt<FileEntry[]>")]
pub fn import_job(files: Vec<Uint8Array>, names: Vec<String>, quick: bool) -> Result<Ts<Attempt<Vec<FileEntry>>>> {
    let read = |(bytes, name): (&Uint8Array, &String)| match open_file(bytes, &name.into()) {
        Ok(file) => FileEntry::of(&file.0),
        Err(error) => FileEntry::Refused { message: error.to_string(), details: error },
    };
    attempt_slow(quick, |_| Ok(files.iter().zip(&names).map(read).collect()))
}

/// A number that a game shares with its copies in every format.
#[wasm_bindgen]
pub fn fingerprint(save: &Uint8Array) -> Result<f64> {
    Ok(load_game(save)?.0.fingerprint().0 as f64)
}

#[wasm_bindgen]
impl FileHandle {
    /// For the save of an imported game: gives back what only its file held, so that it is shown and written with that.
    pub fn restore(&mut self, player: &str, result: &Ts<GameResult>) {
        self.0.player = player.into();
        if let Some(result) = GameResult::read(result) {
            self.0.played_at = PlayedAt::from_seconds(result.local_seconds());
            self.0.restore_facts(result.facts());
        }
    }
}
