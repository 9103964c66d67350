//! Links, the daily board and stored plays, for the page. Games cross as the bytes of a save.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::load_game;
use crate::error::Result;
use crate::game::Game;
use crate::sharing;

#[wasm_bindgen]
pub fn write_link(save: &Uint8Array) -> Result<String> {
    sharing::write_link(&load_game(save)?.0)
}

#[wasm_bindgen]
pub fn read_link(text: &str) -> Result<Vec<u8>> {
    Ok(sharing::read_link(text)?.save())
}

#[wasm_bindgen]
pub fn daily_game(date: &str) -> Result<Vec<u8>> {
    Ok(sharing::daily_game(&sharing::as_written(date))?.save())
}

/// Whether one game is a play of the board that the other starts, and came to it in the same way.
#[wasm_bindgen]
pub fn is_play_of(save: &Uint8Array, fresh: &Uint8Array) -> Result<bool> {
    let (game, fresh) = (load_game(save)?.0, load_game(fresh)?.0);
    let way = |game: &Game| (game.setup().origin, game.setup().date.clone(), game.setup().guesses);
    Ok(way(&game) == way(&fresh) && game.starting_layout() == fresh.starting_layout())
}

#[wasm_bindgen]
pub fn retry_game(save: &Uint8Array) -> Result<Vec<u8>> {
    Ok(sharing::retry(&load_game(save)?.0)?.save())
}

#[wasm_bindgen]
pub fn without_motion(save: &Uint8Array) -> Result<Vec<u8>> {
    Ok(load_game(save)?.0.save_without_motion())
}

#[wasm_bindgen]
pub fn to_first_ending(save: &Uint8Array) -> Result<Vec<u8>> {
    Ok(load_game(save)?.0.save_to_first_ending())
}

/// Whether one copy of a play has every move of another.
#[wasm_bindgen]
pub fn continues(save: &Uint8Array, earlier: &Uint8Array) -> Result<bool> {
    Ok(load_game(save)?.0.continues(&load_game(earlier)?.0))
}

#[wasm_bindgen]
pub fn as_another_play(save: &Uint8Array) -> Result<Vec<u8>> {
    Ok(load_game(save)?.0.save_as_another_play())
}
