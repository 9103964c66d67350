//! Positions that may lack a total or be cut off, on their way in, and their cells on the way out.

use js_sys::{Array, Number};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::input::{Position, describe, property, read_cell, read_cells, read_counted};
use super::output::Coordinates;
use crate::error::{Error, Result};
use crate::rules::{Cell, Tile};
use crate::solver::{self, Cut, Side, Window};

fn read_cut(value: &JsValue) -> Result<Cut> {
    if value.is_undefined() || value.is_null() {
        return Ok(Cut::default());
    }
    let read_side = |side: JsValue| Side::named(&side.as_string()?);
    let cut = value.dyn_ref::<Array>().and_then(|sides| sides.iter().map(read_side).collect());
    cut.ok_or_else(|| Error::BadCut { allowed: Side::NAMES.join(", "), value: describe(value) })
}

pub fn read_position(value: &Ts<Position>) -> Result<solver::Position> {
    let cut = read_cut(&property(&value.js_value(), "cut"))?;
    if property(&value.js_value(), "mines").is_null() {
        return Ok(solver::Position::parse(&read_cells(value)?, 0)?.cut_off(cut));
    }
    let position = read_counted(value)?;
    if cut.is_empty() { Ok(position) } else { Err(Error::CutWithTotal) }
}

/// A position, and its flags in order.
pub fn read_with_flags(value: &Ts<Position>) -> Result<(solver::Position, Vec<Cell>)> {
    let position = read_position(value)?;
    let symbols = read_cells(value)?.concat();
    let flags = symbols.match_indices(Tile::Flag.symbol()).map(|(seen, _)| position.window().cell(seen)).collect();
    Ok((position, flags))
}

/// The solver's cell for a row and a column in view.
pub fn read_cell_in(window: Window, row: &Number, col: &Number) -> Result<Cell> {
    Ok(window.cell(read_cell(window.view, row, col)?))
}

/// Counted from the view's corner, so a cell beyond the top or the left has -1.
pub fn place(window: Window, cell: Cell) -> Coordinates {
    let (row, col) = window.place(cell);
    Coordinates(row, col)
}

pub fn places(window: Window, cells: &[Cell]) -> Vec<Coordinates> {
    cells.iter().map(|&cell| place(window, cell)).collect()
}
