//! The public rules. `www/core.js` passes them on.

use js_sys::{Number, Uint8Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::input::{read_bytes, read_cell};
use super::output::{BoardState, send};
use crate::error::Result;
use crate::game::{Game, Input};
use crate::rules::{Move, MoveKind};

/// One game. `free` releases its memory.
#[wasm_bindgen]
pub struct GameHandle(pub(super) Game);

/// Starts a game: by default 9 x 9 with 10 mines.
#[wasm_bindgen]
pub fn new_game(
    #[wasm_bindgen(unchecked_optional_param_type = "GameOptions")] options: &JsValue,
) -> Result<GameHandle> {
    Game::new(&super::options::read(options)?).map(GameHandle)
}

/// What the player sees.
#[wasm_bindgen]
pub fn board_state(game: &GameHandle) -> Ts<BoardState> {
    send(&BoardState::of(&game.0))
}

fn play(game: &mut GameHandle, kind: MoveKind, row: &Number, col: &Number) -> Result<Ts<BoardState>> {
    let cell = read_cell(game.0.view().grid(), row, col)?;
    game.0.play(Move { kind, cell })?;
    Ok(board_state(game))
}

/// Opens a cell. Rows and columns count from 0.
#[wasm_bindgen]
pub fn reveal(game: &mut GameHandle, row: &Number, col: &Number) -> Result<Ts<BoardState>> {
    play(game, MoveKind::Reveal, row, col)
}

/// Cycles a covered cell's mark.
#[wasm_bindgen]
pub fn toggle_flag(game: &mut GameHandle, row: &Number, col: &Number) -> Result<Ts<BoardState>> {
    play(game, MoveKind::Flag, row, col)
}

/// Opens the neighbours of a number that has exactly that many flags around it.
#[wasm_bindgen]
pub fn chord(game: &mut GameHandle, row: &Number, col: &Number) -> Result<Ts<BoardState>> {
    play(game, MoveKind::Chord, row, col)
}

/// Takes back the last move, a fatal one too.
#[wasm_bindgen]
pub fn undo(game: &mut GameHandle) -> Ts<BoardState> {
    game.0.enter(Input::Undo);
    board_state(game)
}

/// The whole game, as versioned bytes.
#[wasm_bindgen]
pub fn save_game(game: &GameHandle) -> Vec<u8> {
    game.0.save()
}

/// Brings back a game from the bytes of `save_game`.
#[wasm_bindgen]
pub fn load_game(bytes: &Uint8Array) -> Result<GameHandle> {
    Game::load(&read_bytes(bytes)?).map(GameHandle)
}
