//! What Metasweeper copies: its `.board` text, and an array of numbers.

use super::senses::{self, check_lengths};
use super::{Typed, TypedPosition, layout_of};
use crate::error::{Error, Result, quote};
use crate::rules::{Grid, Layout};

const FORMAT: &str = ".board";

/// `None` unless the text is one of the two.
pub fn read(text: &str) -> Option<Result<Typed>> {
    if text.lines().any(|line| matches!(line.trim(), "[real]" | "[view]")) {
        return Some(read_board(text));
    }
    if text.contains("MINESWEEPER-BOARD") {
        return Some(Err(Error::Truncated { format: FORMAT }));
    }
    Some(senses::read(&read_array(text)?).map(|(typed, _)| typed))
}

/// Such as `[[1, 10], [11, 10]]`, in symbols. It has a number over 8 or under 0, which no other text has.
fn read_array(text: &str) -> Option<Vec<Vec<char>>> {
    let packed: String = text.split_whitespace().collect();
    let read_cell = |number: &str| match number.parse::<i8>().ok()? {
        number @ 0..=8 => Some(char::from(b'0' + number as u8)),
        -1 | 9 => Some('M'),
        10 | 12 | 15 | 16 => Some('#'),
        11 | 14 => Some('F'),
        _ => None,
    };
    let rows = packed.strip_prefix("[[")?.strip_suffix("]]")?.split("],[");
    let rows: Vec<Vec<char>> = rows.map(|row| row.split(',').map(read_cell).collect()).collect::<Option<_>>()?;
    rows.iter().flatten().any(|symbol| !symbol.is_ascii_digit()).then_some(rows)
}

/// Lines of `key: value`, then the mines under `[real]`, and what the player sees under `[view]`.
fn read_board(text: &str) -> Result<Typed> {
    let stated = |name: &str| {
        let value = text.lines().filter_map(|line| line.split_once(':')).find(|(key, _)| key.trim() == name)?.1;
        value.trim().parse::<u32>().ok().map(|number| number as usize)
    };
    let read_section = |name, read| {
        let found = read_section(text, name, read)?;
        let differs = |key, length| stated(key).is_some_and(|stated| stated != length);
        match &found {
            Some((grid, _)) if differs("rows", grid.rows()) || differs("columns", grid.cols()) => {
                Err(Error::Damaged { format: FORMAT, part: "size" })
            }
            _ => Ok(found),
        }
    };
    let real = read_section("[real]", real_symbol)?;
    let layout =
        real.map(|(grid, cells)| layout_of(grid, cells.iter().map(|&cell| cell == '*').collect())).transpose()?;
    let mines = layout.as_ref().map(Layout::mines);
    if let Some((stated, found)) = stated("mines").zip(mines).filter(|(stated, found)| stated != found) {
        return Err(Error::WrongMineCount { stated, found });
    }
    match (read_section("[view]", view_symbol)?, layout) {
        (Some((grid, _)), Some(layout)) if grid != layout.grid() => {
            Err(Error::Damaged { format: FORMAT, part: "size" })
        }
        (Some((grid, cells)), layout) if layout.is_none() || is_under_way(&cells, mines) => {
            let rows = grid.draw(&|cell| cells[cell]);
            Ok(Typed::Position(TypedPosition {
                rows,
                mines: mines.or(stated("mines")),
                layout,
                ..TypedPosition::default()
            }))
        }
        (_, layout) => layout.map(Typed::Layout).ok_or(Error::Truncated { format: FORMAT }),
    }
}

/// Whether some safe cell is open, and some other is not.
fn is_under_way(view: &[char], mines: Option<usize>) -> bool {
    let opened = view.iter().filter(|symbol| symbol.is_ascii_digit()).count();
    opened > 0 && mines != Some(view.len() - opened)
}

fn real_symbol(symbol: char) -> Option<char> {
    match symbol {
        '*' | '💣' => Some('*'),
        _ => symbol.is_ascii_digit().then_some('.'),
    }
}

/// A mine that the end of a game shows is covered again, and a flag that it crossed out stands again.
fn view_symbol(symbol: char) -> Option<char> {
    match symbol {
        '0'..='8' => Some(symbol),
        'U' | '?' | '*' | 'X' | '@' | '⬜' | '❓' | '💣' | '💥' => Some('#'),
        'F' | '#' | '🚩' | '❌' => Some('F'),
        _ => None,
    }
}

fn read_section(text: &str, name: &str, read: fn(char) -> Option<char>) -> Result<Option<(Grid, Vec<char>)>> {
    let lines = text.lines().map(str::trim).skip_while(|&line| line != name).skip(1);
    let is_comment = |line: &str| line.starts_with("# ");
    let lines = lines.take_while(|line| !line.starts_with('[')).filter(|line| !line.is_empty() && !is_comment(line));
    let mut rows = Vec::new();
    for (line, row) in lines.zip(1..) {
        let cell =
            |symbol: char| read(symbol).ok_or_else(|| Error::BadSymbol { row, symbol: quote(&symbol.to_string()) });
        rows.push(line.chars().map(cell).collect::<Result<Vec<char>>>()?);
    }
    if rows.is_empty() {
        return Ok(None);
    }
    Ok(Some((check_lengths(&rows)?, rows.concat())))
}
