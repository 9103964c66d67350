//! What the page's statistics ask about a stored result.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::input::{property, read_choice, whole_number};
use super::output::{send, serialize};
use crate::game::{Facts, Standing};
use crate::rules::{Level, Origin};

/// Takes the fields of a summary. An origin that this release does not know is not a random one.
#[wasm_bindgen]
pub fn standing(#[wasm_bindgen(unchecked_param_type = "object")] result: &JsValue) -> Ts<Standing> {
    let field = |name| property(result, name);
    send(&Standing::of(Facts {
        origin: if field("origin") == serialize(&Origin::Random) { Origin::Random } else { Origin::Fixed },
        level: read_choice("level", &Level::ALL, &field("level")).ok(),
        no_guess: field("no_guess").is_truthy(),
        assisted: field("assisted").is_truthy(),
        paused: field("paused").is_truthy(),
        bbbv: whole_number(&field("bbbv")),
    }))
}
