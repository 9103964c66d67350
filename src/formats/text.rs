//! Text as editors save it. It stays bytes, since a name in it may be in any old encoding.

use std::borrow::Cow;

use crate::error::{Error, Result, quote};
use crate::rules::Grid;

/// Drops a byte order mark, and turns UTF-16 into UTF-8.
pub fn decode(bytes: &[u8]) -> Cow<'_, [u8]> {
    let (units, unit): (_, fn([u8; 2]) -> u16) = match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => return rest.into(),
        [0xff, 0xfe, rest @ ..] => (rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => (rest, u16::from_be_bytes),
        // Without a mark: every format starts in ASCII.
        [9..128, 0, 9..128, 0, 9..128, 0, ..] => (bytes, u16::from_le_bytes),
        [0, 9..128, 0, 9..128, 0, 9..128, ..] => (bytes, u16::from_be_bytes),
        _ => return bytes.into(),
    };
    let characters = char::decode_utf16(units.as_chunks().0.iter().copied().map(unit));
    characters.map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER)).collect::<String>().into_bytes().into()
}

/// A line that is not blank, without the white space around it.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// From 1, as an editor shows it.
    pub number: usize,
    pub text: &'a [u8],
}

impl Line<'_> {
    pub fn unreadable(self, format: &'static str) -> Error {
        Error::BadLine { format, line: self.number, value: quote(&String::from_utf8_lossy(self.text)) }
    }
}

pub fn lines(text: &[u8]) -> impl Iterator<Item = Line<'_>> {
    // Beside line feeds, a carriage return is only white space.
    let ending = if text.trim_ascii().contains(&b'\n') { b'\n' } else { b'\r' };
    let lines = text.split(move |&byte| byte == ending).zip(1..);
    lines.map(|(text, number)| Line { number, text: trim(text) }).filter(|line| !line.text.is_empty())
}

/// Text copied from a web page or typed in Chinese has other spaces than ASCII's.
pub fn trim(text: &[u8]) -> &[u8] {
    let text = text.trim_ascii();
    if text.is_ascii() { text } else { str::from_utf8(text).map_or(text, |text| text.trim().as_bytes()) }
}

pub fn number<T: std::str::FromStr>(text: &[u8]) -> Option<T> {
    str::from_utf8(trim(text)).ok()?.parse().ok()
}

/// Reads a line for each row. `read` gives a cell's value, or `None` for a foreign character.
pub fn read_grid<'a, T>(
    format: &'static str,
    lines: &mut impl Iterator<Item = Line<'a>>,
    grid: Grid,
    read: impl Fn(char) -> Option<T>,
) -> Result<Vec<T>> {
    let mut cells = Vec::new();
    for _ in 0..grid.rows() {
        let line = lines.next().ok_or(Error::Truncated { format })?;
        let (symbols, cols) = (String::from_utf8_lossy(line.text), grid.cols());
        let found = symbols.chars().count();
        let is_row = symbols.chars().all(|symbol| read(symbol).is_some());
        match (is_row, found == cols) {
            (true, true) => cells.extend(symbols.chars().filter_map(&read)),
            (true, false) => return Err(Error::BadRow { format, line: line.number, found, cols }),
            (false, _) => return Err(line.unreadable(format)),
        }
    }
    Ok(cells)
}
