//! The functions of the picture build.

use js_sys::{ArrayBuffer, Reflect, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::input::{property, whole_number};
use super::output::{Coordinates, send};
use crate::error::{Error, Result};
use crate::picture::{self, Area, Rect};
use crate::rules::Grid;
use crate::solver::Side;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PictureReading {
    /// One string a row, of `#`, `F` and `0` to `8`.
    cells: Vec<String>,
    /// The left edge, top edge, width and height of those cells, in pixels.
    #[serde(rename = "box")]
    rect: (f64, f64, f64, f64),
    /// The sides on which the board goes on, or may.
    cut: Vec<Side>,
    /// The cells that may be misread.
    doubtful: Vec<Coordinates>,
    /// The mines that are left, by the game's own counter.
    counter: Option<usize>,
    /// A number for each cell, row by row, which those that look alike share.
    groups: Vec<usize>,
}

/// What a worker replies.
#[derive(Serialize, Tsify)]
pub struct PictureReply {
    answer: PictureReading,
}

/// The largest picture that is read.
#[wasm_bindgen]
pub fn most_pixels() -> usize {
    picture::MOST_PIXELS
}

/// Finds the board in a picture, and reads it.
#[wasm_bindgen]
pub fn picture_job(
    #[wasm_bindgen(unchecked_param_type = "{ data: Uint8ClampedArray | Uint8Array, width: number, height: number }")]
    pixels: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "{ box: number[], rows?: number, cols?: number }")] area: &JsValue,
) -> Result<Ts<PictureReply>> {
    let length = |name| whole_number(&property(pixels, name)).ok_or(Error::NotPixels);
    let width = length("width")?;
    let height = length("height")?;
    let rgba = read_rgba(&property(pixels, "data"), picture::byte_count(width, height)?)?;
    let reading = picture::read_picture(rgba, width, height, read_area(area)?)?;
    let Rect { x, y, width, height } = reading.rect;
    let answer = PictureReading {
        rect: [x, y, width, height].map(|pixels| f64::from(pixels * 10.0).round() / 10.0).into(),
        cut: reading.cut.sides(),
        doubtful: Coordinates::of_all(reading.grid, &reading.doubtful),
        counter: reading.counter,
        cells: reading.cells,
        groups: reading.groups,
    };
    Ok(send(&PictureReply { answer }))
}

fn read_rgba(data: &JsValue, byte_count: usize) -> Result<Vec<u8>> {
    let has_size = ["length", "byteLength"].iter().all(|name| whole_number(&property(data, name)) == Some(byte_count));
    if !ArrayBuffer::is_view(data) || !has_size {
        return Err(Error::NotPixels);
    }
    Ok(data.unchecked_ref::<Uint8Array>().to_vec())
}

fn read_area(area: &JsValue) -> Result<Area> {
    if area.is_undefined() {
        return Ok(Area::Anywhere);
    }
    let edge = |index| Reflect::get_u32(&property(area, "box"), index).ok().and_then(|value| value.as_f64());
    let [x, y, width, height] = [0, 1, 2, 3].map(|index| edge(index).unwrap_or(0.0) as f32);
    let rect = Rect { x, y, width, height };
    Ok(match ["rows", "cols"].map(|name| whole_number(&property(area, name))) {
        [Some(rows), Some(cols)] => Area::Exactly(rect, Grid::new(rows, cols)?),
        _ => Area::Within(rect),
    })
}
