//! Reads the options of `new_game`. A derived `Deserialize` would add 19 KB, and word its errors badly.

use js_sys::{Array, Number, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::input::{describe, read_choice, read_layout, whole_number};
use crate::error::{Error, Result};
use crate::rules::{FirstClick, Grid, Guesses, Level, Logic, Options, Setup};

const NAMES: [&str; 11] = [
    "level",
    "rows",
    "cols",
    "mines",
    "first_click",
    "seed",
    "layout",
    "question_marks",
    "no_guess",
    "logic",
    "guesses",
];

thread_local! {
    /// The names as JavaScript's strings. Making those anew took a quarter of a small deal.
    static KEYS: Vec<JsValue> = NAMES.iter().map(|&name| name.into()).collect();
}

pub fn read(object: &JsValue) -> Result<Options> {
    let mut options = Options::default();
    if object.is_undefined() {
        return Ok(options);
    }
    if !object.is_object() || Array::is_array(object) {
        return Err(Error::BadOptions { value: describe(object) });
    }
    let values = KEYS.with(|keys| {
        for key in Object::keys(object.unchecked_ref::<Object>()).iter().filter(|key| !keys.contains(key)) {
            read_choice("an option", &NAMES, &key)?;
        }
        Ok::<_, Error>(Vec::from_iter(keys.iter().map(|key| Reflect::get(object, key).unwrap_or_default())))
    })?;
    let given = |name| {
        NAMES
            .iter()
            .zip(&values)
            .find(|&(&known, value)| known == name && !value.is_undefined())
            .map(|(_, value)| value.clone())
    };
    if let Some(value) = given("level") {
        options.level = read_choice("level", &Level::ALL, &value)?;
    }
    if let Some(value) = given("first_click") {
        options.first_click = read_choice("first_click", &FirstClick::ALL, &value)?;
    }
    for (name, side) in [("rows", &mut options.rows), ("cols", &mut options.cols)] {
        if let Some(value) = given(name) {
            *side = Some(whole_number(&value).ok_or_else(|| Grid::bad_side(name, describe(&value)))?);
        }
    }
    if let Some(value) = given("mines") {
        let grid = options.grid()?;
        options.mines = Some(whole_number(&value).ok_or_else(|| Setup::bad_mines(grid, describe(&value)))?);
    }
    for (name, switch) in [("question_marks", &mut options.question_marks), ("no_guess", &mut options.no_guess)] {
        if let Some(value) = given(name) {
            *switch = read_choice(name, &[true, false], &value)?;
        }
    }
    if let Some(value) = given("guesses") {
        options.guesses = read_choice("guesses", &Guesses::ALL, &value)?;
    }
    options.logic = given("logic").map(|value| read_choice("logic", &Logic::ALL, &value)).transpose()?;
    if options.logic.is_some() && given("no_guess").is_some() && !options.no_guess {
        return Err(Error::LogicWithGuessing);
    }
    options.seed = given("seed").map(|value| read_seed(&value)).transpose()?;
    options.layout = given("layout").map(|value| read_layout(&value)).transpose()?;
    Ok(options)
}

fn read_seed(value: &JsValue) -> Result<String> {
    match value.as_string() {
        Some(text) => Ok(text),
        None if Number::is_safe_integer(value) && value.as_f64() >= Some(0.0) => Ok(describe(value)),
        None => Err(Error::BadSeed { value: describe(value) }),
    }
}
