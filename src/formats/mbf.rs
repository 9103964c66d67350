//! MBF and ABF boards, and the list of mines that several replay formats share with them.

use super::text;
use crate::bytes::Reader;
use crate::error::{Error, Result, quote};
use crate::rules::{Grid, Layout};

const FORMAT: &str = "MBF";

/// How a format writes the place of a mine.
#[derive(Clone, Copy)]
pub enum Order {
    XyFromZero,
    XyFromOne,
    YxFromOne,
}

/// A width, a height, a number of mines, and the mines.
pub fn read_board(reader: &mut Reader, order: Order) -> Result<Layout> {
    let (cols, rows) = (reader.number(1)?, reader.number(1)?);
    let grid = Grid::new(rows, cols).map_err(|_| reader.damaged("size"))?;
    let mines = reader.number(2)?;
    read_mines(reader, grid, mines, order)
}

pub fn read_mines(reader: &mut Reader, grid: Grid, mines: usize, order: Order) -> Result<Layout> {
    if mines >= grid.area() {
        return Err(reader.damaged("mines"));
    }
    let places = reader.take(2 * mines)?;
    let mut mined = vec![false; grid.area()];
    for &[first, second] in places.as_chunks().0 {
        let (row, col) = match order {
            Order::XyFromZero => (second, first),
            Order::XyFromOne => (second.wrapping_sub(1), first.wrapping_sub(1)),
            Order::YxFromOne => (first.wrapping_sub(1), second.wrapping_sub(1)),
        };
        let free = grid.cell(row.into(), col.into()).ok().filter(|&cell| !mined[cell]);
        mined[free.ok_or_else(|| reader.damaged("mines"))?] = true;
    }
    Layout::new(grid, mined)
}

pub fn looks_like(bytes: &[u8], head: &[u8]) -> bool {
    has_exact_length(bytes) || is_hex(head)
}

fn has_exact_length(bytes: &[u8]) -> bool {
    matches!(bytes, &[_, _, high, low, ref places @ ..] if places.len() == 2 * usize::from(u16::from_be_bytes([high, low])))
}

/// Goes by the header's four numbers, so that a slip further on is reported where it is.
fn is_hex(text: &[u8]) -> bool {
    let text = String::from_utf8_lossy(&text[..text.len().min(256)]);
    let digits: Vec<char> = text.chars().filter(|character| !character.is_whitespace()).take(8).collect();
    digits.len() >= 4 && digits.iter().all(char::is_ascii_hexdigit)
}

pub fn read(bytes: &[u8]) -> Result<Layout> {
    let text = text::decode(bytes);
    if is_hex(&text) { read_binary(&from_hex(&text)?) } else { read_binary(bytes) }
}

fn read_binary(bytes: &[u8]) -> Result<Layout> {
    let mut reader = Reader::new(FORMAT, bytes);
    let layout = read_board(&mut reader, Order::XyFromZero)?;
    match reader.rest().len() {
        0 => Ok(layout),
        extra => Err(Error::WrongMineCount { stated: layout.mines(), found: layout.mines() + extra.div_ceil(2) }),
    }
}

fn from_hex(text: &[u8]) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    for word in String::from_utf8_lossy(text).split_whitespace() {
        for pair in word.as_bytes().chunks(2) {
            let digit = |index| char::from(*pair.get(index)?).to_digit(16);
            let (high, low) = digit(0).zip(digit(1)).ok_or_else(|| Error::BadHex { value: quote(word) })?;
            bytes.push((high * 16 + low) as u8);
        }
    }
    Ok(bytes)
}

pub fn write(layout: &Layout) -> Vec<u8> {
    let grid = layout.grid();
    let mut bytes = vec![grid.cols() as u8, grid.rows() as u8];
    bytes.extend((layout.mines() as u16).to_be_bytes());
    for (row, col) in grid.cells().filter(|&cell| layout.is_mine(cell)).map(|cell| grid.row_col(cell)) {
        bytes.extend([col as u8, row as u8]);
    }
    bytes
}
