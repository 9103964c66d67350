//! Values on their way to JavaScript. serde-wasm-bindgen writes each one, and tsify its TypeScript type.

use std::ops::Range;

use js_sys::{Array, JsString, Reflect};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::error::Error;
use crate::game::Game;
use crate::generate::Generator;
use crate::rules::{Cell, Grid, Status, View};

/// A plain value, with `null` for `None`.
pub fn serialize(value: &impl Serialize) -> JsValue {
    // Only a map or a number past 53 bits could fail, and nothing here has either.
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_throw()
}

/// The same, under its generated type.
pub fn send<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    Ts::new_unchecked(serialize(value))
}

/// A row and a column, from 0.
#[derive(Serialize, Tsify)]
pub struct Coordinates(pub isize, pub isize);

impl Coordinates {
    pub fn of(grid: Grid, cell: Cell) -> Self {
        let (row, col) = grid.row_col(cell);
        Self(row as isize, col as isize)
    }

    pub fn of_all(grid: Grid, cells: &[Cell]) -> Vec<Self> {
        cells.iter().map(|&cell| Self::of(grid, cell)).collect()
    }
}

/// What the player sees.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct BoardState {
    rows: usize,
    cols: usize,
    mines: usize,
    status: Status,
    flags: usize,
    opened: usize,
    /// One string a row and one character a cell.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "string[]")]
    cells: Array,
    generator: Option<Generator>,
}

impl BoardState {
    pub fn of(game: &Game) -> Self {
        Self::of_rows(game, 0..game.view().grid().rows())
    }

    /// With the cells of only these rows.
    pub fn of_rows(game: &Game, rows: Range<usize>) -> Self {
        let view = game.view();
        Self {
            rows: view.grid().rows(),
            cols: view.grid().cols(),
            mines: view.mines(),
            status: game.status(),
            flags: view.flags(),
            opened: view.opened(),
            cells: rows_of(view, rows),
            generator: game.generator(),
        }
    }
}

/// They cross as one string, since each crossing costs more than a row's characters.
pub fn rows_of(view: &View, rows: Range<usize>) -> Array {
    JsString::from(view.to_lines(rows)).split("\n")
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        for (name, value) in [("code", error.code().into()), ("details", serialize(&error))] {
            Reflect::set(&thrown, &name.into(), &value).unwrap_throw();
        }
        thrown.into()
    }
}
