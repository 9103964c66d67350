//! Links that hold a board in their query: ours, LlamaSweeper's and mrgris's. Nothing is fetched.

use super::post::Post;
use super::{Typed, TypedPosition, grid_of, layout_of};
use crate::error::{Error, Result};
use crate::rules::{Grid, Layout};
use crate::sharing::as_written;
use crate::solver::{Cut, Side};

const FORMAT: &str = "link";

const fn damaged(part: &'static str) -> Error {
    Error::Damaged { format: FORMAT, part }
}

struct Query(String);

impl Query {
    /// From its question mark to the words that follow the link. Mail may have wrapped it.
    fn find(text: &str) -> Option<Self> {
        let is_name = |character: char| character.is_ascii_alphabetic() || "-_".contains(character);
        let starts_query = |rest: &&str| rest.trim_start_matches(is_name).starts_with('=');
        let rest = text.match_indices('?').map(|(index, _)| &text[index + 1..]).find(starts_query)?;
        let mut query = String::new();
        for piece in rest.split_whitespace() {
            let word =
                piece.trim_matches(|character: char| character.is_ascii_punctuation() && !"+=".contains(character));
            if Side::named(word).is_some() {
                query.push('+');
            } else if word.chars().all(char::is_alphabetic) && word.contains(|letter| !"FfXx".contains(letter)) {
                break;
            }
            query += piece;
        }
        Some(Self(query))
    }

    fn get(&self, name: &str) -> Option<String> {
        let mut parameters = form_urlencoded::parse(self.0.as_bytes());
        // A link that was copied from HTML has "&amp;" between its parameters.
        parameters.find(|(key, _)| key.trim_start_matches("amp;") == name).map(|(_, value)| value.into())
    }

    fn number(&self, name: &str) -> Option<usize> {
        as_written(&self.get(name)?).parse::<u32>().ok().map(|number| number as usize)
    }
}

/// `None` unless the text has a link with the parameters of a board.
pub fn read(text: &str) -> Option<Result<Typed>> {
    let query = Query::find(text)?;
    if let Some(rows) = query.get("position") {
        return Some(read_our_position(&query, &rows));
    }
    if let Some(rows) = query.get("layout").filter(|rows| rows.contains('*')) {
        let rows: Vec<&str> = rows.split('/').collect();
        return Some(Layout::parse(&rows).map(Typed::Layout).map_err(|_| damaged("mines")));
    }
    if let (Some(cols), Some(rows), Some(cells)) = (query.number("w"), query.number("h"), query.get("board")) {
        return Some(grid_of(rows, cols).and_then(|grid| read_mrgris(&query, grid, &cells)));
    }
    let size = as_written(&query.get("b")?);
    let mines = as_written(&query.get("m")?);
    let digits: Vec<u32> = mines.chars().map(|digit| digit.to_digit(32)).collect::<Option<_>>()?;
    size.parse::<u32>().is_ok().then(|| read_llama(&size, &digits))
}

fn read_our_position(query: &Query, rows: &str) -> Result<Typed> {
    // A question mark at the very end may be a cell or the sentence's.
    let read = |rows: &str| Post::find(rows)?.read();
    let typed = read(&as_written(rows)).or_else(|error| read(rows).map_err(|_| error))?;
    let sides = query.get("cut").unwrap_or_default().to_ascii_lowercase();
    let names = sides.split(|character: char| !character.is_alphanumeric()).filter(|name| !name.is_empty());
    let cut: Cut = names.map(Side::named).collect::<Option<_>>().ok_or(damaged("options"))?;
    let mines = query.number("mines");
    if mines.is_some() && !cut.is_empty() {
        return Err(damaged("options"));
    }
    Ok(Typed::Position(TypedPosition { rows: typed.into_position().rows, mines, cut, layout: None }))
}

/// All cells in one string. `mines` may be a share, which is no total.
fn read_mrgris(query: &Query, grid: Grid, cells: &str) -> Result<Typed> {
    if let Some(shape) = query.get("topo").filter(|shape| shape != "grid") {
        return Err(Error::OtherRules { value: crate::error::quote(&shape) });
    }
    let (cells, after) = cells.split_at_checked(grid.area()).ok_or(Error::Truncated { format: FORMAT })?;
    if !as_written(after).is_empty() {
        return Err(damaged("size"));
    }
    let read = |symbol: u8| match symbol {
        b'0'..=b'8' => Some(char::from(symbol)),
        b'.' => Some('0'),
        b'x' | b'X' => Some('#'),
        b'!' | b'*' => Some('F'),
        _ => None,
    };
    let symbols: Vec<char> = cells.bytes().map(read).collect::<Option<_>>().ok_or(damaged("text"))?;
    let rows = grid.draw(&|cell| symbols[cell]);
    Ok(Typed::Position(TypedPosition { rows, mines: query.number("mines"), ..TypedPosition::default() }))
}

/// `size` is a level from 1 to 3, or a width and a height run together. Each digit holds five cells, high bit first.
fn read_llama(size: &str, digits: &[u32]) -> Result<Typed> {
    let split = |at: usize| Grid::new(size.get(at..)?.parse().ok()?, size.get(..at)?.parse().ok()?).ok();
    let sizes = match size {
        "1" => vec![grid_of(9, 9)?],
        "2" => vec![grid_of(16, 16)?],
        "3" => vec![grid_of(16, 30)?],
        // The halves are equal but for a narrow board of 100 rows or more.
        _ => [size.len() / 2, 1].into_iter().filter_map(split).collect(),
    };
    let Some(&grid) = sizes.iter().find(|grid| grid.area().div_ceil(5) == digits.len()) else {
        let is_cut = sizes.first().is_some_and(|grid| grid.area() > 5 * digits.len());
        return Err(if is_cut { Error::Truncated { format: FORMAT } } else { damaged("size") });
    };
    let mined = grid.cells().map(|cell| digits[cell / 5] >> (4 - cell % 5) & 1 == 1);
    layout_of(grid, mined.collect()).map(Typed::Layout)
}
