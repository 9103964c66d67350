//! Links and the daily board, for the page. Games cross as the bytes of a save.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::load_game;
use crate::error::Result;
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
    Ok(sharing::daily_game(date)?.save())
}

/// The date of a daily game.
#[wasm_bindgen]
pub fn daily_date(save: &Uint8Array) -> Result<Option<String>> {
    Ok(load_game(save)?.0.setup().date.clone())
}

#[wasm_bindgen]
pub fn retry_game(save: &Uint8Array) -> Result<Vec<u8>> {
    Ok(sharing::retry(&load_game(save)?.0)?.save())
}
