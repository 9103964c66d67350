//! Metasweeper's open replay format. Versions 0 to 4 are read, and 4 is written.
//!
//! Toggle, cell and metric events have been tried only on files built here.

use super::rewrite::{Marks, as_plain_mouse, inputs};
use super::tape::{Button, Tape, point};
use super::{File, Format, Mode, PROGRAM, PlayedAt};
use crate::bytes::Reader;
use crate::coach::Playback;
use crate::error::{Error, Result};
use crate::game::{Game, Input, NoRecord};
use crate::rules::{Grid, Layout, MouseAction, MoveKind, Point, Setup, Status};

const FORMAT: &str = "EVF";
const LATEST: usize = 4;

// The summary byte. "Official" is never ours to claim.
const WON: u8 = 0x80;
const FAIR: u8 = 0x20;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;
/// In the settings byte. Programs disagree on its sense, so it is not read.
const QUESTION_MARKS_OFF: u8 = 0x80;

const END: u8 = 0;
const PAUSE: u8 = 255;

struct Header {
    version: usize,
    summary: u8,
    grid: Grid,
    mines: usize,
    cell_pixels: usize,
    mode: usize,
}

fn read_header(reader: &mut Reader) -> Result<Header> {
    let version = reader.number(1)?;
    if version > LATEST {
        return Err(Error::UnknownVersion { format: FORMAT, version });
    }
    let summary = reader.byte()?;
    reader.take(usize::from(version >= 3))?;
    let grid = Grid::read(reader)?;
    let (mines, cell_pixels, mode) = (reader.number(2)?, reader.number(1)?, reader.number(2)?);
    // The 3BV and the time, which the replay gives again.
    reader.take(if version == LATEST { 6 } else { 5 })?;
    Ok(Header { version, summary, grid, mines, cell_pixels, mode })
}

pub fn looks_like(bytes: &[u8]) -> bool {
    read_header(&mut Reader::new(FORMAT, bytes))
        .is_ok_and(|header| header.mines < header.grid.area() && header.cell_pixels >= 5)
}

pub fn read(bytes: &[u8]) -> Result<File> {
    let reader = &mut Reader::new(FORMAT, bytes);
    let header = read_header(reader)?;
    let (player, played_at) = read_player_and_start(reader, &header)?;
    let layout = Layout::read_bitmap(reader, header.grid)?;
    if layout.mines() != header.mines {
        return Err(Error::WrongMineCount { stated: header.mines, found: layout.mines() });
    }
    let mode = Mode::read(header.mode)?;
    let mut tape = Tape::new(FORMAT, layout, header.cell_pixels)?;
    if header.version == LATEST {
        read_relative_events(reader, &mut tape)?;
    } else {
        read_absolute_events(reader, &mut tape)?;
    }
    Ok(File::replay(Format::Evf, tape.play()?, player, played_at, mode))
}

fn skip_texts(reader: &mut Reader, count: usize) -> Result<()> {
    (0..count).try_for_each(|_| reader.until(0).map(drop))
}

fn skip_counted(reader: &mut Reader) -> Result<()> {
    let length = reader.number(2)?;
    reader.take(length).map(drop)
}

/// Reads all the fields between the header and the mines, and keeps two.
fn read_player_and_start<'a>(reader: &mut Reader<'a>, header: &Header) -> Result<(&'a [u8], Option<PlayedAt>)> {
    if header.version < LATEST {
        // The program.
        skip_texts(reader, 1)?;
        let player = reader.until(0)?;
        // The tournament and the player's id.
        skip_texts(reader, 2)?;
        let start = PlayedAt::read(reader.until(0)?);
        // The end, the country and, from version 2, the device's id.
        skip_texts(reader, if header.version < 2 { 2 } else { 3 })?;
        return Ok((player, start));
    }
    // The country.
    reader.take(2)?;
    let start = (reader.number(4)? as u64) << 32 | reader.number(4)? as u64;
    // The end.
    reader.take(8)?;
    skip_texts(reader, if header.summary & CONVERTED != 0 { 3 } else { 1 })?;
    let player = reader.until(0)?;
    skip_texts(reader, 2)?;
    skip_counted(reader)?;
    Ok((player, PlayedAt::from_seconds(start / 1_000_000)))
}

/// `code` is from 1 to 12.
fn record(tape: &mut Tape, code: u8, pointer: Point) -> Result<()> {
    match usize::from(code) {
        8 => tape.early_flag(pointer),
        9 => tape.press_second(pointer),
        code @ 10.. => {
            let button = Button::ALL[code - 10];
            tape.mouse(button.action(!tape.is_held(button)), pointer)
        }
        code => tape.mouse(MouseAction::ALL[code - 1], pointer),
    }
}

fn read_absolute_events(reader: &mut Reader, tape: &mut Tape) -> Result<()> {
    loop {
        match reader.byte()? {
            code @ 1..=12 => {
                tape.advance_to(reader.number(3)? as u64)?;
                record(tape, code, point(reader.number(2)? as i64, reader.number(2)? as i64))?;
            }
            // With a checksum, or without.
            0 => return reader.take(32).map(drop),
            255 => return Ok(()),
            _ => return Err(reader.damaged("event")),
        }
    }
}

fn read_relative_events(reader: &mut Reader, tape: &mut Tape) -> Result<()> {
    let metrics = reader.number(2)?;
    skip_texts(reader, metrics)?;
    let (mut time_ms, mut pointer) = (0, Point::default());
    loop {
        let code = reader.byte()?;
        if code == END {
            return skip_counted(reader);
        }
        time_ms += reader.number(if code == PAUSE { 2 } else { 1 })? as u64;
        match code {
            1..=12 => {
                pointer = point(i64::from(pointer.x) + reader.signed()?, i64::from(pointer.y) + reader.signed()?);
                tape.advance_to(time_ms)?;
                record(tape, code, pointer)?;
            }
            // What the game did, what a cell looks like, and the program's own figures.
            PAUSE | 81..=83 | 99 => {}
            100..=121 => drop(reader.take(2)?),
            200 => drop(reader.take(10)?),
            201 => reader.take(2).and_then(|_| skip_texts(reader, 1))?,
            _ => return Err(reader.damaged("event")),
        }
    }
}

pub fn write(game: &Game, player: &str, played_at: Option<PlayedAt>, mode: Mode) -> Result<Vec<u8>> {
    // Readers disagree on question marks, so the file does without.
    let plain = as_plain_mouse(game, Marks::Drop)?;
    let layout = plain.layout().ok_or(Error::NoLayout)?;
    let grid = layout.grid();
    let is_won = game.status() == Status::Won;
    let is_fair = is_won && matches!(game.standing().no_record, None | Some(NoRecord::TooEasy));
    let claims = [(WON, is_won), (FAIR, is_fair), (NO_FLAGS, !has_effective_right_click(&plain)?)];
    let summary = claims.iter().filter(|(_, holds)| *holds).map(|(bit, _)| bit).sum();

    let mut bytes = vec![LATEST as u8, summary, QUESTION_MARKS_OFF, grid.rows() as u8, grid.cols() as u8];
    bytes.extend((layout.mines() as u16).to_be_bytes());
    bytes.push(Setup::CELL_PIXELS);
    bytes.extend(mode.0.to_be_bytes());
    bytes.extend((plain.bbbv().unwrap_or_default().total as u16).to_be_bytes());
    bytes.extend(game.time_ms().to_be_bytes());
    // No country. Without a date the start is 0, and the end is still the start plus the time.
    bytes.extend(b"XX");
    let start = played_at.map_or(0, PlayedAt::microseconds);
    for microseconds in [start, start + u64::from(game.time_ms()) * 1000] {
        bytes.extend(microseconds.to_be_bytes());
    }
    // The tournament, the player's id and the device's id stay empty.
    bytes.extend([PROGRAM, player, "", "", "", "", ""].join("\0").as_bytes());
    bytes.extend(layout.to_bitmap());
    // No metrics, and after the events no checksum.
    bytes.extend([0, 0]);
    write_events(&mut bytes, &plain);
    bytes.extend([END, 0, 0]);
    Ok(bytes)
}

/// Version 4 calls a game flagless if it has none. A stray right click does not spoil that.
fn has_effective_right_click(plain: &Game) -> Result<bool> {
    let playback = Playback::new(plain.clone())?;
    Ok(playback.clicks().iter().any(|click| click.kind == MoveKind::Flag && click.waste.is_none()))
}

fn write_events(bytes: &mut Vec<u8>, plain: &Game) {
    let (mut time_ms, mut last) = (inputs(plain).first().map_or(0, |event| event.time_ms), Point::default());
    for event in inputs(plain) {
        let Some(Input::Mouse(action, pointer)) = event.input() else { continue };
        while event.time_ms - time_ms > u8::MAX.into() {
            let pause = u16::try_from(event.time_ms - time_ms).unwrap_or(u16::MAX);
            bytes.push(PAUSE);
            bytes.extend(pause.to_be_bytes());
            time_ms += u32::from(pause);
        }
        bytes.extend([action as u8 + 1, (event.time_ms - time_ms) as u8]);
        bytes.extend([pointer.x - last.x, pointer.y - last.y].into_iter().flat_map(i16::to_be_bytes));
        (time_ms, last) = (event.time_ms, pointer);
    }
}
