//! A position in our own alphabet, as it is typed or stands in our links: `#` covered, `F` flagged and `0` to `8`.

use super::mine::{self, Snapshot};
use super::text;
use crate::error::{Error, Result};
use crate::rules::Grid;
use crate::sharing::as_written;

const FORMAT: &str = "position";

/// A position that has been split into rows. Whether they make a board is not yet checked.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TypedPosition {
    /// One string a row.
    pub rows: Vec<String>,
    /// The total, if the text gives one.
    pub mines: Option<usize>,
}

impl TypedPosition {
    /// Reads rows that end in a slash or a new line, one of our links to a position, or the text of a `.mine` file.
    ///
    /// # Errors
    /// Those of a damaged `.mine` file.
    pub fn read(text: &str) -> Result<Self> {
        if mine::looks_like(text.as_bytes()) {
            let snapshot = mine::read(text.as_bytes())?;
            return Ok(Self { rows: snapshot.to_rows(), mines: snapshot.mines() });
        }
        Ok(Self::of_link(text).unwrap_or_else(|| Self { rows: split_rows(text), mines: None }))
    }

    fn of_link(text: &str) -> Option<Self> {
        let (_, query) = text.split_once('?')?;
        let query = as_written(query);
        let parameter = |name| form_urlencoded::parse(query.as_bytes()).find(|(key, _)| key == name);
        let (_, position) = parameter("position")?;
        let mines = parameter("mines").and_then(|(_, mines)| mines.parse().ok());
        Some(Self { rows: split_rows(&position), mines })
    }
}

/// Spaces, full-width characters and a small `f` are forgiven.
fn split_rows(text: &str) -> Vec<String> {
    let is_blank = |symbol: char| symbol.is_whitespace() || matches!(symbol, '\u{200b}' | '\u{feff}');
    let plain: String = text.chars().map(narrow).collect();
    let rows = plain.split(['/', '\r', '\n']).map(|row| row.replace(is_blank, "").replace('f', "F"));
    rows.filter(|row| !row.is_empty()).collect()
}

/// The ASCII character that a full-width one stands for.
fn narrow(symbol: char) -> char {
    const OFFSET: u32 = '！' as u32 - '!' as u32;
    if ('！'..='～').contains(&symbol) { char::from((symbol as u32 - OFFSET) as u8) } else { symbol }
}

/// Digits alone are not taken for a position: they could be any numbers.
pub(super) fn looks_like(head: &[u8]) -> bool {
    let Ok(TypedPosition { rows, .. }) = TypedPosition::read(&String::from_utf8_lossy(head)) else { return false };
    let is_symbol = |symbol| matches!(symbol, '#' | 'F' | '?' | '0'..='8');
    rows.first().is_some_and(|row| row.chars().all(is_symbol)) && rows.iter().any(|row| row.contains('#'))
}

pub(super) fn read(text: &[u8]) -> Result<Snapshot> {
    let TypedPosition { rows, mines } = TypedPosition::read(&String::from_utf8_lossy(text))?;
    let cols = rows.first().ok_or(Error::EmptyFile)?.chars().count();
    let grid = Grid::new(rows.len(), cols).map_err(|_| Error::BadSize { rows: rows.len(), cols })?;
    let lines = rows.join("\n");
    let squares = text::read_grid(FORMAT, &mut text::lines(lines.as_bytes()), grid, mine::Square::seen_as)?;
    Ok(Snapshot::without_mines(grid, mines, squares))
}
