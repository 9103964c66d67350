//! A starting board, its first click and its kind of game, as text for an address. `docs/formats.md` describes it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::bytes::{Reader, push_checksum, push_varint};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::rules::{Grid, Guesses, Layout, Logic, Origin, Setup};

const FORMAT: &str = "link";
/// Version 2 added the rule for guesses, and version 3 the logic.
const VERSION: u8 = 3;
/// Whether a board needs no guess and its grade, by their byte.
const PROMISES: [(bool, Option<Logic>); 6] = [
    (false, None),
    (true, None),
    (true, Some(Logic::Easy)),
    (true, Some(Logic::Medium)),
    (true, Some(Logic::Hard)),
    (true, Some(Logic::Evil)),
];
/// A little over what a 255 x 255 board needs.
const LONGEST: usize = 11_000;

/// # Errors
/// [`Error::NoMinesYet`] before the first click.
pub fn write_link(game: &Game) -> Result<String> {
    let layout = game.starting_layout().ok_or(Error::NoMinesYet)?;
    let promise = PROMISES.iter().position(|&promise| promise == super::promise_of(game)).unwrap_or_default();
    let mut bytes = vec![VERSION, game.setup().guesses as u8, promise as u8];
    bytes.extend([layout.grid().rows() as u8, layout.grid().cols() as u8]);
    push_varint(&mut bytes, game.first_cell().map_or(0, |cell| cell as u32 + 1));
    bytes.extend(layout.to_bitmap());
    push_checksum(&mut bytes);
    Ok(URL_SAFE_NO_PAD.encode(bytes))
}

/// A fresh game on the link's board, with its first click marked.
///
/// # Errors
/// One with the code `invalid_file`, which names the cause.
pub fn read_link(text: &str) -> Result<Game> {
    let damaged = |part| Error::Damaged { format: FORMAT, part };
    if text.len() > LONGEST {
        return Err(damaged("size"));
    }
    let bytes = URL_SAFE_NO_PAD.decode(super::as_written(text)).map_err(|error| match error {
        base64::DecodeError::InvalidByte(..) => damaged("text"),
        _ => Error::Truncated { format: FORMAT },
    })?;
    let mut reader = Reader::new(FORMAT, &bytes);
    let version = reader.byte()?;
    if !(1..=VERSION).contains(&version) {
        return Err(Error::UnknownVersion { format: FORMAT, version: version.into() });
    }
    let mut byte_since = |first: u8| if version >= first { reader.number(1) } else { Ok(0) };
    let guesses = *Guesses::ALL.get(byte_since(2)?).ok_or(Error::NewerRules)?;
    let (no_guess, logic) = *PROMISES.get(byte_since(3)?).ok_or(Error::NewerRules)?;
    let grid = Grid::read(&mut reader)?;
    let start = (reader.varint()? as usize).checked_sub(1);
    let layout = Layout::read_bitmap(&mut reader, grid)?;
    reader.finish_with_checksum(&bytes)?;
    if start.is_some_and(|cell| cell >= grid.area()) {
        return Err(damaged("options"));
    }
    let known = Setup::of_layout(&layout, Origin::Shared);
    Ok(Game::on_layout(Setup { start, no_guess, logic, guesses, ..known }, layout))
}
