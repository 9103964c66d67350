//! Values from JavaScript. They arrive unconverted, whatever their declared type, and are checked here:
//! wasm-bindgen would silently turn -1, 1.5, NaN or "3" into an integer.

use js_sys::{Array, ArrayBuffer, JsString, Number, Reflect, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::output::serialize;
use crate::bytes::MAX_FILE_BYTES;
use crate::error::{Error, Result, enclose, quote};
use crate::rules::{Cell, Grid, Layout, Move, MoveKind};
use crate::solver;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    fn js_string(value: &JsValue) -> Result<String, JsValue>;
}

/// A value as an error message shows it.
pub fn describe(value: &JsValue) -> String {
    // Only an object, such as one without a prototype, can fail to become a string.
    let text = js_string(value).unwrap_or_else(|_| "[object Object]".into());
    if value.is_string() {
        quote(&text)
    } else if Array::is_array(value) {
        enclose("[", &text, "]")
    } else {
        enclose("", &text, if value.is_bigint() { "n" } else { "" })
    }
}

/// A property, or `undefined` if reading it throws.
pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// The choice that goes out under this name.
pub fn read_choice<T: Serialize + Copy>(name: &'static str, choices: &[T], value: &JsValue) -> Result<T> {
    find_choice(name, choices.len(), &|index| serialize(&choices[index]), value).map(|index| choices[index])
}

/// Not generic, so that the download holds it once.
fn find_choice(name: &'static str, count: usize, word: &dyn Fn(usize) -> JsValue, value: &JsValue) -> Result<usize> {
    (0..count).find(|&index| word(index) == *value).ok_or_else(|| {
        let mut allowed = String::new();
        for index in 0..count {
            allowed += if index > 0 { ", " } else { "" };
            allowed += &js_string(&word(index)).unwrap_or_default();
        }
        Error::BadChoice { name, allowed, value: describe(value) }
    })
}

pub fn whole_number(value: &JsValue) -> Option<usize> {
    let number = value.as_f64()?;
    (number as usize as f64 == number).then_some(number as usize)
}

/// An array of strings, refused before it is copied if it could not be a board.
pub fn read_rows(value: &JsValue) -> Option<Vec<String>> {
    let rows = value.dyn_ref::<Array>().filter(|rows| rows.length() as usize <= Grid::MAX_SIDE)?;
    let fits = |row: &JsString| row.length() as usize <= Grid::MAX_SIDE;
    let mut texts = Vec::with_capacity(rows.length() as usize);
    for index in 0..rows.length() {
        texts.push(rows.get(index).dyn_ref::<JsString>().filter(|row| fits(row))?.as_string()?);
    }
    Some(texts)
}

pub fn read_layout(value: &JsValue) -> Result<Layout> {
    Layout::parse(&read_rows(value).ok_or_else(|| Error::BadLayout { value: describe(value) })?)
}

pub fn read_cell(grid: Grid, row: &JsValue, col: &JsValue) -> Result<Cell> {
    let index = |name, value, length: usize| {
        whole_number(value).ok_or_else(|| Error::OffBoard { name, max: length - 1, value: describe(value) })
    };
    grid.cell(index("row", row, grid.rows())?, index("col", col, grid.cols())?)
}

pub fn read_move(grid: Grid, kind: &Ts<MoveKind>, row: &JsValue, col: &JsValue) -> Result<Move> {
    Ok(Move { kind: read_choice("kind", &MoveKind::ALL, &kind.js_value())?, cell: read_cell(grid, row, col)? })
}

pub fn read_bytes(value: &JsValue) -> Result<Vec<u8>> {
    // `instanceof` would refuse an array from another frame.
    if !ArrayBuffer::is_view(value) || whole_number(&property(value, "BYTES_PER_ELEMENT")) != Some(1) {
        return Err(Error::NotBytes { value: describe(value) });
    }
    let bytes = value.unchecked_ref::<Uint8Array>();
    if bytes.length() as usize > MAX_FILE_BYTES {
        return Err(Error::TooManyBytes);
    }
    Ok(bytes.to_vec())
}

/// What the solver sees. A board state is one.
#[derive(Tsify)]
#[allow(dead_code, reason = "it only declares the type: the fields are read one by one")]
pub struct Position {
    /// `null` where the total is unknown.
    #[tsify(type = "number | null")]
    mines: Option<usize>,
    cells: Vec<String>,
    /// The sides beyond which the board goes on unseen. It needs `mines: null`.
    #[tsify(optional)]
    cut: Option<Vec<solver::Side>>,
}

pub fn read_cells(position: &Ts<Position>) -> Result<Vec<String>> {
    let cells = property(&position.js_value(), "cells");
    read_rows(&cells).ok_or_else(|| Error::BadCells { value: describe(&cells) })
}

/// A whole board with its total. The full build reads the others, in `positions.rs`.
pub fn read_counted(position: &Ts<Position>) -> Result<solver::Position> {
    let cells = read_cells(position)?;
    let mines = property(&position.js_value(), "mines");
    let total = mines.as_f64().filter(|&total| total >= 0.0 && Number::is_integer(&mines));
    solver::Position::parse(&cells, total.ok_or_else(|| Error::BadTotal { value: describe(&mines) })? as usize)
}
