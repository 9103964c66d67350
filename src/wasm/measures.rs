//! The measures of a board, and the figures of a game.

use js_sys::Uint8Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::input::read_layout;
use super::load_game;
use super::output::send;
use crate::coach::{Figures, Playback};
use crate::error::Result;
use crate::rules::Measures;

/// A board's 3BV, openings, islands and ZiNi. `layout` is as in `new_game`.
#[wasm_bindgen]
pub fn measure(#[wasm_bindgen(unchecked_param_type = "string[]")] layout: &JsValue) -> Result<Ts<Measures>> {
    Ok(send(&Measures::of(&read_layout(layout)?)))
}

/// The figures at the end of a save. It is not public.
#[wasm_bindgen]
pub fn final_figures(save: &Uint8Array) -> Result<Ts<Figures>> {
    Ok(send(&Playback::new(load_game(save)?.0)?.final_figures()))
}
