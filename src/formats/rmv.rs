//! Viennasweeper's replays.

use super::mbf::{Order, read_board};
use super::tape::{Tape, point};
use super::{File, Format, Mode, PlayedAt};
use crate::bytes::Reader;
use crate::error::{Error, Result};
use crate::game::Setting;
use crate::rules::{MouseAction, Point, Setup};

const FORMAT: &str = "RMV";
pub const MAGIC: &[u8] = b"*rmv";
/// Version 1 measures the pointer from the window's corner.
const BOARD_IN_WINDOW: (i64, i64) = (12, 56);

pub fn read(bytes: &[u8]) -> Result<File> {
    let mut reader = Reader::new(FORMAT, bytes);
    if reader.take(MAGIC.len())? != MAGIC {
        return Err(Error::UnknownFormat);
    }
    // The widths of the section lengths. Each version lacks one section, which counts as empty.
    let (is_first_version, widths) = match reader.number(2)? {
        1 => (true, [2, 2, 2, 2, 2, 2, 0, 4, 2]),
        2 => (false, [0, 2, 2, 2, 2, 2, 2, 4, 2]),
        version => return Err(Error::UnknownVersion { format: FORMAT, version }),
    };
    // The program's id, and a file size that is often wrong.
    reader.take(if is_first_version { 4 } else { 6 })?;
    let lengths = widths.iter().map(|&width| reader.number(width)).collect::<Result<Vec<_>>>()?;
    let mut sections: [&[u8]; 9] = Default::default();
    for (section, length) in sections.iter_mut().zip(lengths) {
        *section = reader.take(length)?;
    }
    let [_result, _program, player, board, early_flags, properties, _extensions, events, _checksum] = sections;

    let mut board = Reader::new(FORMAT, board);
    let played_at = PlayedAt::from_seconds(board.number(4)? as u64);
    let layout = read_board(&mut board, Order::XyFromZero)?;
    let property = |index: usize| properties.get(index).map(|&byte| usize::from(byte));
    let mode = Mode::read(property(2).unwrap_or_default())?;
    let cell_pixels = property(6).filter(|_| !is_first_version).unwrap_or(Setup::CELL_PIXELS.into());

    let mut tape = Tape::new(FORMAT, layout, cell_pixels)?;
    if property(0).is_some_and(|marks| marks != 0) {
        tape.set(Setting::QuestionMarks, true)?;
    }
    for &[x, y] in early_flags.get(2..).unwrap_or_default().as_chunks().0 {
        let pixel = |index: u8| i64::from(index) * cell_pixels as i64;
        tape.early_flag(point(pixel(x), pixel(y)))?;
    }
    read_events(&mut Reader::new(FORMAT, events), &mut tape, is_first_version)?;
    Ok(File::replay(Format::Rmv, tape.play()?, first_name(player), played_at, mode))
}

fn first_name(section: &[u8]) -> &[u8] {
    match section {
        [_, _, length, names @ ..] => names.get(..usize::from(*length)).unwrap_or_default(),
        _ => &[],
    }
}

fn read_events(reader: &mut Reader, tape: &mut Tape, is_first_version: bool) -> Result<()> {
    let (mut time_ms, mut pointer, mut has_started) = (0, Point::default(), false);
    while !reader.rest().is_empty() {
        let action = match reader.number(1)? {
            code @ 1..=7 => {
                time_ms = reader.number(3)? as u64;
                // The buttons' state repeats what the codes say.
                reader.take(1)?;
                let (left, top) = if is_first_version { BOARD_IN_WINDOW } else { (0, 0) };
                pointer = point(reader.signed()? - left, reader.signed()? - top);
                MouseAction::ALL[code - 1]
            }
            28 if !is_first_version => {
                time_ms += u64::from(reader.byte()?);
                let steps = reader.byte()? as i8;
                let moved = |from: i16, step: i8| i64::from(from) + i64::from(step);
                pointer = point(moved(pointer.x, steps >> 4), moved(pointer.y, steps << 4 >> 4));
                MouseAction::Motion
            }
            // A marker, and the new looks of cells.
            code @ (0 | 9..=14 | 18..=27) => {
                reader.take(if code == 0 { 4 } else { 2 })?;
                continue;
            }
            15..=17 => break,
            _ => return Err(reader.damaged("event")),
        };
        tape.advance_to(time_ms)?;
        // Recording starts at the first release, so its press is missing.
        if action == MouseAction::LeftUp && !std::mem::replace(&mut has_started, true) {
            tape.mouse(MouseAction::LeftDown, pointer)?;
        }
        tape.mouse(action, pointer)?;
    }
    Ok(())
}
