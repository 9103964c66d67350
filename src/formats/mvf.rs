//! Minesweeper Clone's replays, which hold snapshots of the mouse and not events.

use super::mbf::{Order, read_board};
use super::tape::{Button, Tape, point};
use super::{File, Format, Mode, PlayedAt};
use crate::bytes::Reader;
use crate::error::{Error, Result};
use crate::game::Setting;
use crate::rules::{Layout, MouseAction, Point, Setup};

const FORMAT: &str = "MVF";
const MAGIC: &[u8] = b"\x11Mine";
const FAMILY_OFFSET: usize = 27;
const TRAILER_BYTES: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Family {
    /// Version 0.97.
    Hundredths,
    /// The releases of 2006 and 2007.
    Milliseconds,
}

struct MouseState {
    time_ms: u64,
    pointer: Point,
    /// Left, right and middle.
    held: [bool; 3],
}

pub fn looks_like(bytes: &[u8]) -> bool {
    let board_at = |offset, order| {
        let mut reader = Reader::new(FORMAT, bytes.get(offset..).unwrap_or_default());
        read_board(&mut reader, order).is_ok_and(|layout| layout.mines() > 0) && reader.rest().len() > 2
    };
    bytes.starts_with(MAGIC)
        || board_at(0, Order::XyFromZero)
        || (bytes.starts_with(&[0, 0]) && board_at(30, Order::XyFromOne))
}

pub fn read(bytes: &[u8]) -> Result<File> {
    let mut reader = Reader::new(FORMAT, bytes);
    let (family, offset) = if bytes.starts_with(MAGIC) {
        match bytes.get(FAMILY_OFFSET) {
            Some(b'5' | b'8') => (Family::Hundredths, 74),
            Some(b'6' | b'7') => (Family::Milliseconds, 71),
            Some(_) => return Err(reader.damaged("header")),
            None => return Err(Error::Truncated { format: FORMAT }),
        }
    } else if bytes.starts_with(&[0, 0]) {
        (Family::Hundredths, 7)
    } else {
        return read_headerless(reader);
    };
    reader.take(offset)?;
    read_shuffled(reader, family)
}

fn start_tape(layout: Layout, question_marks: u8) -> Result<Tape> {
    let mut tape = Tape::new(FORMAT, layout, Setup::CELL_PIXELS.into())?;
    if question_marks != 0 {
        tape.set(Setting::QuestionMarks, true)?;
    }
    Ok(tape)
}

/// A motion, then the presses, then the releases that lead to this state.
fn record(tape: &mut Tape, state: &MouseState) -> Result<()> {
    tape.advance_to(state.time_ms)?;
    tape.mouse(MouseAction::Motion, state.pointer)?;
    for is_down in [true, false] {
        for (button, is_held) in Button::ALL.into_iter().zip(state.held) {
            if is_held == is_down && tape.is_held(button) != is_down {
                tape.mouse(button.action(is_down), state.pointer)?;
            }
        }
    }
    Ok(())
}

fn read_date(reader: &mut Reader) -> Result<Option<PlayedAt>> {
    let mut next = |width| reader.number(width).map(|number| number as u32);
    let [month, day, year] = [next(1)?, next(1)?, next(2)?];
    Ok(PlayedAt::new([year, month, day], [next(1)?, next(1)?, next(1)?]))
}

fn read_shuffled(mut reader: Reader, family: Family) -> Result<File> {
    let played_at = read_date(&mut reader)?;
    // The level.
    reader.take(1)?;
    let mode = match reader.byte()? {
        1 => Mode::STANDARD,
        2 => Mode::DENSITY,
        3 => Mode::KNOWN_BOARD,
        _ => Mode::CHEAT,
    };
    // The stored time and counts, which the replay gives again.
    reader.take(if family == Family::Hundredths { 13 } else { 3 })?;
    let question_marks = reader.byte()?;
    let mut tape = start_tape(read_board(&mut reader, Order::XyFromOne)?, question_marks)?;
    let name_length = reader.number(1)?;
    let player = reader.take(name_length)?;

    let size = if family == Family::Hundredths { 5 } else { 6 };
    let places = bit_places(reader.number(2)? as f64, size);
    let count = reader.number(3)?;
    let snapshots = reader.take(count * size)?;
    reader.take(TRAILER_BYTES)?;
    for stored in snapshots.chunks(size) {
        let plain = places.iter().rev().fold(0, |bits, &at| bits << 1 | u64::from(stored[at / 8] >> (at % 8) & 1));
        let field = |first: u32, width: u32| plain >> first & ((1 << width) - 1);
        let (time_ms, pointer) = match family {
            Family::Hundredths => {
                (field(28, 10) * 1000 + field(21, 7) * 10, point(field(12, 9) as i64, field(3, 9) as i64))
            }
            Family::Milliseconds => (field(25, 22), point(field(14, 11) as i64 - 32, field(3, 11) as i64 - 32)),
        };
        record(&mut tape, &MouseState { time_ms, pointer, held: [2, 0, 1].map(|bit| field(bit, 1) == 1) })?;
    }
    Ok(File::replay(Format::Mvf, tape.play()?, player, played_at, mode))
}

/// Where each plain bit of a snapshot of `size` bytes is stored. The order comes from the decimals of sines and cosines.
fn bit_places(key: f64, size: usize) -> Vec<usize> {
    let (a, b) = (key.sqrt(), (key + 1000.0).sqrt());
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let values = [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let digits: Vec<u8> =
        values.iter().flat_map(|value| format!("{:08}", (value.abs() * 1e8).round() as u32).into_bytes()).collect();
    let digits = &digits[..8 * size];
    (b'0'..=b'9').flat_map(|digit| (0..digits.len()).filter(move |&place| digits[place] == digit)).collect()
}

/// Version 0.96 and older.
fn read_headerless(mut reader: Reader) -> Result<File> {
    let layout = read_board(&mut reader, Order::XyFromZero)?;
    let mut tape = start_tape(layout, reader.take(2)?[0])?;
    let (snapshots, final_ms, player) = split_trailer(reader.rest()).ok_or(Error::Truncated { format: FORMAT })?;
    let mut last = MouseState { time_ms: 0, pointer: Point::default(), held: [false; 3] };
    let mut snapshots = snapshots.as_chunks().0.iter();
    for &[seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _] in snapshots.by_ref() {
        let time_ms = u64::from(seconds) * 1000 + u64::from(hundredths) * 10;
        if time_ms < last.time_ms || time_ms > final_ms {
            break;
        }
        let pixel = |high, low| u16::from_be_bytes([high, low]).into();
        let pointer = point(pixel(x_high, x_low), pixel(y_high, y_low));
        last = MouseState { time_ms, pointer, held: [1, 4, 2].map(|bit| buttons & bit != 0) };
        record(&mut tape, &last)?;
    }
    record(&mut tape, &MouseState { held: [false; 3], ..last })?;
    let game = tape.play()?;
    // The trailer is found from the end, so losing a few bytes makes the final time a wrong one.
    if snapshots.len() > 0 && !game.status().is_over() {
        return Err(Error::Truncated { format: FORMAT });
    }
    Ok(File::replay(Format::Mvf, game, player, None, Mode::STANDARD))
}

/// The snapshots, the final time and the name. In a cut file, snapshots stand where the name should be.
fn split_trailer(rest: &[u8]) -> Option<(&[u8], u64, &[u8])> {
    let ends_in_digits = rest.last_chunk::<10>()?.iter().all(u8::is_ascii_digit);
    let shapes: &[_] = if ends_in_digits { &[(100, 10), (0, 10)] } else { &[(100, 22)] };
    shapes.iter().find_map(|&(name_length, checksum_length)| {
        let (snapshots, trailer) = rest.split_at(rest.len().checked_sub(3 + name_length + checksum_length)?);
        let (&[high, low, hundredths], trailer) = trailer.split_first_chunk()?;
        let name = &trailer[..name_length];
        let final_ms = u64::from(u16::from_be_bytes([high, low])) * 1000 + u64::from(hundredths) * 10;
        (hundredths < 100 && name.iter().all(|&byte| byte >= b' ')).then_some((snapshots, final_ms, name))
    })
}
