//! Minesweeper Arbiter's replays.
//!
//! Real files have tested versions 0.49, 0.51 and 0.52, and release codes 145 and 193. Shift-clicks and the other
//! release codes follow the format's description only.

use super::mbf::{Order, read_mines};
use super::tape::{Tape, point};
use super::{File, Format, Mode, PlayedAt};
use crate::bytes::Reader;
use crate::error::{Error, Result};
use crate::game::Setting;
use crate::rules::{Grid, Layout, MouseAction, Setup};

const FORMAT: &str = "AVF";
const TRUNCATED: Error = Error::Truncated { format: FORMAT };
const QUESTION_MARKS_ON: u8 = 17;
/// The summary follows a block that holds little more than the player's name.
const SUMMARY_WITHIN: usize = 1024;

fn read_board(reader: &mut Reader) -> Result<Layout> {
    reader.take(5)?;
    let (cols, rows, mines) = match reader.byte()? {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        6 => (reader.number(1)? + 1, reader.number(1)? + 1, reader.number(2)?),
        _ => return Err(reader.damaged("size")),
    };
    let grid = Grid::new(rows, cols).map_err(|_| Error::BadSize { rows, cols })?;
    read_mines(reader, grid, mines, Order::YxFromOne)
}

/// The offset of the summary's opening bracket.
fn find_summary(bytes: &[u8], within: usize) -> Option<usize> {
    bytes.windows(3).take(within).position(|window| matches!(window, [b'[', b'0'..=b'3', b'|']))
}

/// Either mark will do, so that damage to the other is reported as damage.
pub fn looks_like(bytes: &[u8]) -> bool {
    let has_level = matches!(bytes.get(5), Some(3..=6));
    has_level && (find_summary(bytes, SUMMARY_WITHIN).is_some() || read_board(&mut Reader::new(FORMAT, bytes)).is_ok())
}

pub fn read(bytes: &[u8]) -> Result<File> {
    let mut reader = Reader::new(FORMAT, bytes);
    let mut tape = Tape::new(FORMAT, read_board(&mut reader)?, Setup::CELL_PIXELS.into())?;
    let rest = reader.rest();
    let missing = if rest.len() < SUMMARY_WITHIN { TRUNCATED } else { reader.damaged("header") };
    let summary = find_summary(rest, SUMMARY_WITHIN).ok_or(missing)?;
    if summary >= 2 && rest[summary - 2] == QUESTION_MARKS_ON {
        tape.set(Setting::QuestionMarks, true)?;
    }
    reader.take(summary)?;
    let played_at = start(reader.until(b']')?);
    // The first event is at second 1, within the first 512 pixels.
    let filler = reader.rest().windows(3).position(|window| matches!(window, [_, 0 | 1, 1]));
    reader.take(filler.ok_or(TRUNCATED)?)?;
    read_events(&mut reader, &mut tape)?;
    Ok(File::replay(Format::Avf, tape.play()?, player(reader.rest()), played_at, Mode::STANDARD))
}

fn read_events(reader: &mut Reader, tape: &mut Tape) -> Result<()> {
    loop {
        let event = reader.take(8)?;
        let number = |high: usize, low: usize| u16::from_be_bytes([event[high], event[low]]);
        let Some(seconds) = number(6, 2).checked_sub(1) else { return Ok(()) };
        let action = match event[0] {
            1 => MouseAction::Motion,
            3 => MouseAction::LeftDown,
            5 | 21 => MouseAction::LeftUp,
            9 => MouseAction::RightDown,
            17 | 145 => MouseAction::RightUp,
            33 => MouseAction::MiddleDown,
            65 | 193 => MouseAction::MiddleUp,
            11 => MouseAction::ShiftLeftDown,
            _ => return Err(reader.damaged("event")),
        };
        tape.advance_to(u64::from(seconds) * 1000 + u64::from(event[4]) * 10)?;
        tape.mouse(action, point(number(1, 3).into(), number(5, 7).into()))?;
    }
}

/// The summary's first field with a time in it. A custom game's size comes before that.
fn start(summary: &[u8]) -> Option<PlayedAt> {
    PlayedAt::read(summary.split(|&byte| byte == b'|').find(|field| field.contains(&b':'))?)
}

/// The line before the program's own.
fn player(trailer: &[u8]) -> &[u8] {
    let mut lines = trailer.rsplit(|&byte| byte == b'\r').skip_while(|line| !line.starts_with(b"Minesweeper Arbiter"));
    lines.nth(1).unwrap_or_default()
}
