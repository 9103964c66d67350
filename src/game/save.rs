//! The bytes of a save. `docs/formats.md` describes them; every released version must stay readable.

use std::sync::Arc;

use super::log::{Action, Aid, Event, GuessOutcome, Input, Log, MAX_DEALT_CELLS, MAX_EVENTS, Past, PlayId, Setting};
use crate::bytes::{MAX_FILE_BYTES, Reader, push_checksum, push_varint};
use crate::error::{Error, Result};
use crate::generate::{Deal, Generator};
use crate::rules::{
    Cell, Clicks, FirstClick, Grid, Guesses, Layout, Logic, MouseAction, Move, MoveKind, Origin, Point, Setup,
};

const FORMAT: &str = "save";
const VERSION: u8 = 2;

// A value's code is its index here, and its discriminant. Add new ones at the end.
const ORIGINS: [Origin; 6] =
    [Origin::Random, Origin::Seeded, Origin::Fixed, Origin::Shared, Origin::Daily, Origin::Replayed];
const SETTINGS: [Setting; 3] = [Setting::QuestionMarks, Setting::ClickChords, Setting::FlagChords];

// An event's code has its family in the high four bits and its member in the low four.
const MOUSE: u8 = 0x00;
const MOVE: u8 = 0x10;
const UNDO: u8 = 0x20;
const AID: u8 = 0x30;
const SET: u8 = 0x40;
const DEAL: u8 = 0x50;
const FORGIVE: u8 = 0x60;
const PUNISH: u8 = 0x70;

impl Log {
    pub const MAGIC: &[u8] = b"MSWP";

    pub fn to_bytes(&self) -> Vec<u8> {
        self.to_bytes_from(0)
    }

    /// The same, without the events before this one.
    pub(super) fn to_bytes_from(&self, first_event: usize) -> Vec<u8> {
        let mut bytes = Self::MAGIC.to_vec();
        bytes.push(VERSION);
        write_setup(&mut bytes, &self.setup);
        write_text(&mut bytes, self.setup.date.as_deref().unwrap_or_default());
        bytes.extend_from_slice(&[self.setup.logic.map_or(0, |logic| logic as u8 + 1), self.setup.guesses as u8]);
        bytes.extend_from_slice(&self.id.map_or(0, |id| id.0).to_be_bytes());
        push_varint(&mut bytes, self.now_ms);
        write_events(&mut bytes, &self.setup, &self.events[first_event..]);
        push_checksum(&mut bytes);
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Error::TooManyBytes);
        }
        let mut reader = Reader::new(FORMAT, bytes.strip_prefix(Self::MAGIC).ok_or(Error::NotSave)?);
        let mut log = match reader.byte()? {
            1 => read_head_of_version_1(&mut reader)?,
            VERSION => read_head(&mut reader)?,
            version => return Err(Error::UnknownVersion { format: FORMAT, version: version.into() }),
        };
        log.now_ms = reader.varint()?;
        read_events(&mut reader, &mut log)?;
        reader.finish_with_checksum(bytes)?;
        Ok(log)
    }
}

/// A log without its events.
fn read_head(reader: &mut Reader) -> Result<Log> {
    let mut setup = read_setup(reader)?;
    setup.date = Some(read_text(reader)?).filter(|date| !date.is_empty());
    // Other rules may bring other events, so these are refused before they can look like damage.
    if let Some(index) = reader.number(1)?.checked_sub(1) {
        setup.logic = Some(*Logic::ALL.get(index).ok_or(Error::NewerRules)?);
    }
    setup.guesses = *Guesses::ALL.get(reader.number(1)?).ok_or(Error::NewerRules)?;
    if setup.logic.is_some() && !setup.no_guess {
        return Err(reader.damaged("options"));
    }
    let id = (reader.number(4)? as u64) << 32 | reader.number(4)? as u64;
    if id >> PlayId::BITS != 0 {
        return Err(reader.damaged("id"));
    }
    Ok(Log { id: (id != 0).then_some(PlayId(id)), setup, events: Vec::new(), now_ms: 0 })
}

/// Version 1 has no id, keeps a daily board's date as its seed, and holds one layout, which becomes the first event.
fn read_head_of_version_1(reader: &mut Reader) -> Result<Log> {
    let mut setup = read_setup(reader)?;
    if setup.origin == Origin::Daily {
        setup.date = Some(std::mem::take(&mut setup.seed)).filter(|date| !date.is_empty());
    }
    let mut events = Vec::new();
    if let Some(code) = reader.number(1)?.checked_sub(1) {
        events.push(Event { time_ms: 0, action: Action::Deal(read_deal(reader, setup.grid, code)?) });
    }
    Ok(Log { id: None, setup, events, now_ms: 0 })
}

fn write_text(bytes: &mut Vec<u8>, text: &str) {
    push_varint(bytes, text.len() as u32);
    bytes.extend_from_slice(text.as_bytes());
}

fn read_text(reader: &mut Reader) -> Result<String> {
    let length = reader.varint()? as usize;
    Ok(str::from_utf8(reader.take(length)?).map_err(|_| reader.damaged("options"))?.into())
}

fn write_setup(bytes: &mut Vec<u8>, setup: &Setup) {
    let (rows, cols) = (setup.grid.rows() as u8, setup.grid.cols() as u8);
    bytes.extend_from_slice(&[
        rows,
        cols,
        setup.first_click as u8,
        setup.no_guess.into(),
        setup.origin as u8,
        setup.cell_pixels,
    ]);
    push_varint(bytes, setup.mines as u32);
    push_varint(bytes, setup.start.map_or(0, |cell| cell as u32 + 1));
    write_text(bytes, &setup.seed);
}

fn read_setup(reader: &mut Reader) -> Result<Setup> {
    let grid = Grid::read(reader)?;
    let first_click = reader.choice(&FirstClick::ALL, "options")?;
    let no_guess = reader.choice(&[false, true], "options")?;
    let origin = reader.choice(&ORIGINS, "options")?;
    let cell_pixels = reader.byte()?;
    let mines = reader.varint()? as usize;
    let start = (reader.varint()? as usize).checked_sub(1);
    let seed = read_text(reader)?;
    if cell_pixels == 0 || mines >= grid.area() || start.is_some_and(|cell| cell >= grid.area()) {
        return Err(reader.damaged("options"));
    }
    let (logic, guesses) = (None, Guesses::Luck);
    Ok(Setup { grid, mines, first_click, no_guess, logic, guesses, seed, origin, date: None, start, cell_pixels })
}

fn write_events(bytes: &mut Vec<u8>, setup: &Setup, events: &[Event]) {
    push_varint(bytes, events.len() as u32);
    let (mut time_ms, mut pointer) = (0, Point::default());
    for event in events {
        push_varint(bytes, event.time_ms - time_ms);
        time_ms = event.time_ms;
        match event.action {
            Action::Input(Input::Mouse(action, point)) => {
                bytes.push(MOUSE | action as u8);
                for step in [point.x.wrapping_sub(pointer.x), point.y.wrapping_sub(pointer.y)] {
                    // Zigzag coding keeps small steps of either sign in one byte.
                    push_varint(bytes, u32::from(((step << 1) ^ (step >> 15)) as u16));
                }
                pointer = point;
            }
            Action::Input(Input::Move(played)) => {
                bytes.push(MOVE | played.kind as u8);
                push_varint(bytes, played.cell as u32);
            }
            Action::Input(Input::Undo) => bytes.push(UNDO),
            Action::DroppedEnding => bytes.push(UNDO | 1),
            Action::SetUp(ref past) => {
                bytes.push(UNDO | 2 | u8::from(past.flagged));
                for count in [past.clicks.left, past.clicks.right, past.clicks.double, past.endings] {
                    push_varint(bytes, count as u32);
                }
                if setup.guesses != Guesses::Luck {
                    push_varint(bytes, past.forgiven as u32);
                }
            }
            Action::Input(Input::Aid(aid)) => bytes.push(AID | aid as u8),
            Action::Input(Input::Set(setting, on)) => bytes.push(SET | (setting as u8) << 1 | u8::from(on)),
            Action::Deal(ref deal) => write_deal(bytes, DEAL, deal),
            Action::MoveMines(ref deal, GuessOutcome::Forgiven) => write_deal(bytes, FORGIVE, deal),
            Action::MoveMines(ref deal, GuessOutcome::Punished) => write_deal(bytes, PUNISH, deal),
        }
    }
}

fn write_deal(bytes: &mut Vec<u8>, family: u8, deal: &Deal) {
    bytes.push(family | deal.generator as u8);
    bytes.extend_from_slice(&deal.layout.to_bitmap());
}

fn read_events(reader: &mut Reader, log: &mut Log) -> Result<()> {
    let (count, grid) = (reader.varint()? as usize, log.setup.grid);
    if count > MAX_EVENTS + 1 - log.events.len() {
        return Err(Error::TooManyEvents);
    }
    let (mut time_ms, mut pointer, mut dealt_cells) = (0_u32, Point::default(), 0);
    for _ in 0..count {
        let time = time_ms.checked_add(reader.varint()?).filter(|&time| time <= log.now_ms);
        time_ms = time.ok_or_else(|| reader.damaged("time"))?;
        let code = reader.byte()?;
        let member = usize::from(code & 0x0f);
        let action = match (code & 0xf0, member) {
            (family @ (DEAL | FORGIVE | PUNISH), _) => {
                dealt_cells += grid.area();
                if dealt_cells > MAX_DEALT_CELLS {
                    return Err(Error::TooManyDeals);
                }
                let deal = read_deal(reader, grid, member)?;
                match family {
                    FORGIVE => Action::MoveMines(deal, GuessOutcome::Forgiven),
                    PUNISH => Action::MoveMines(deal, GuessOutcome::Punished),
                    _ => Action::Deal(deal),
                }
            }
            (UNDO, 1) => Action::DroppedEnding,
            (UNDO, 2 | 3) => Action::SetUp(Box::new(read_past(reader, member == 3, log.setup.guesses)?)),
            (family, _) => Action::Input(read_input(reader, grid, (family, member), &mut pointer)?),
        };
        log.events.push(Event { time_ms, action });
    }
    Ok(())
}

fn read_past(reader: &mut Reader, flagged: bool, guesses: Guesses) -> Result<Past> {
    // No sum of counts may overflow, in 32 bits either.
    let mut count = || reader.varint().map(|count| count.min(1 << 29) as usize);
    let (clicks, endings) = (Clicks { left: count()?, right: count()?, double: count()? }, count()?);
    Ok(Past { clicks, endings, flagged, forgiven: if guesses == Guesses::Luck { 0 } else { count()? } })
}

fn read_deal(reader: &mut Reader, grid: Grid, code: usize) -> Result<Arc<Deal>> {
    let &generator = Generator::ALL.get(code).ok_or_else(|| reader.damaged("mines"))?;
    Ok(Arc::new(Deal { layout: Layout::read_bitmap(reader, grid)?, generator }))
}

fn read_input(reader: &mut Reader, grid: Grid, (family, member): (u8, usize), pointer: &mut Point) -> Result<Input> {
    let input = match family {
        MOUSE => {
            for coordinate in [&mut pointer.x, &mut pointer.y] {
                let zigzag = reader.varint()? as u16;
                *coordinate = coordinate.wrapping_add((zigzag >> 1) as i16 ^ -((zigzag & 1) as i16));
            }
            MouseAction::ALL.get(member).map(|&action| Input::Mouse(action, *pointer))
        }
        MOVE => {
            let cell = reader.varint()? as Cell;
            MoveKind::ALL.get(member).filter(|_| cell < grid.area()).map(|&kind| Input::Move(Move { kind, cell }))
        }
        UNDO if member == 0 => Some(Input::Undo),
        AID => Aid::ALL.get(member).map(|&aid| Input::Aid(aid)),
        SET => SETTINGS.get(member / 2).map(|&setting| Input::Set(setting, member % 2 == 1)),
        _ => None,
    };
    input.ok_or_else(|| reader.damaged("event"))
}
