//! Text as editors save it. It stays bytes, since a name in it may be in any old encoding.

use std::borrow::Cow;

use serde::Serialize;
use tsify::Tsify;

use crate::error::{Error, Result, quote};
use crate::rules::Grid;

/// How a text's characters are stored. It serialises as the label that a browser's decoder takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Encoding {
    #[serde(rename = "utf-8")]
    Utf8,
    #[serde(rename = "utf-16le")]
    Utf16Little,
    #[serde(rename = "utf-16be")]
    Utf16Big,
}

impl Encoding {
    /// Goes by a byte order mark or, since every format starts in ASCII, by the zeros of the first characters.
    pub fn of(bytes: &[u8]) -> Self {
        match bytes {
            [0xff, 0xfe, ..] | [9..128, 0, 9..128, 0, 9..128, 0, ..] => Self::Utf16Little,
            [0xfe, 0xff, ..] | [0, 9..128, 0, 9..128, 0, 9..128, ..] => Self::Utf16Big,
            _ => Self::Utf8,
        }
    }
}

/// Drops a byte order mark, and turns UTF-16 into UTF-8.
pub fn decode(bytes: &[u8]) -> Cow<'_, [u8]> {
    const MARK: &str = "\u{feff}";
    let unit: fn([u8; 2]) -> u16 = match Encoding::of(bytes) {
        Encoding::Utf8 => return bytes.strip_prefix(MARK.as_bytes()).unwrap_or(bytes).into(),
        Encoding::Utf16Little => u16::from_le_bytes,
        Encoding::Utf16Big => u16::from_be_bytes,
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    let text = String::from_utf16_lossy(&units);
    text.strip_prefix(MARK).unwrap_or(&text).as_bytes().to_vec().into()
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
