//! A starting board, its first click and its kind of game, as text for an address. `docs/formats.md` describes it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::bytes::{Reader, push_checksum, push_varint};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::rules::{Grid, Guesses, Layout, Logic, Origin, Setup};

pub(crate) const FORMAT: &str = "link";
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
    let mut bytes = vec![VERSION];
    push_board(&mut bytes, game)?;
    push_checksum(&mut bytes);
    Ok(URL_SAFE_NO_PAD.encode(bytes))
}

/// Appends the fields that lie between a link's version and its checksum.
pub(crate) fn push_board(bytes: &mut Vec<u8>, game: &Game) -> Result<()> {
    let layout = game.starting_layout().ok_or(Error::NoMinesYet)?;
    let promise = PROMISES.iter().position(|&promise| promise == super::promise_of(game)).unwrap_or_default();
    bytes.extend([game.setup().guesses as u8, promise as u8]);
    bytes.extend([layout.grid().rows() as u8, layout.grid().cols() as u8]);
    push_varint(bytes, game.first_cell().map_or(0, |cell| cell as u32 + 1));
    bytes.extend(layout.to_bitmap());
    Ok(())
}

/// A fresh game on the link's board, with its first click marked.
///
/// # Errors
/// One with the code `invalid_file`, which names the cause.
pub fn read_link(text: &str) -> Result<Game> {
    let bytes = decode(text, LONGEST)?;
    let mut reader = Reader::new(FORMAT, &bytes);
    let version = reader.byte()?;
    if !(1..=VERSION).contains(&version) {
        return Err(Error::UnknownVersion { format: FORMAT, version: version.into() });
    }
    let game = read_board(&mut reader, version)?;
    reader.finish_with_checksum(&bytes)?;
    Ok(game)
}

/// The bytes of the end of an address, as a chat or a mail has passed it on.
pub(crate) fn decode(text: &str, longest: usize) -> Result<Vec<u8>> {
    let damaged = |part| Error::Damaged { format: FORMAT, part };
    if text.len() > longest {
        return Err(damaged("size"));
    }
    URL_SAFE_NO_PAD.decode(super::as_written(text)).map_err(|error| match error {
        base64::DecodeError::InvalidByte(..) => damaged("text"),
        _ => Error::Truncated { format: FORMAT },
    })
}

/// Reads what [`push_board`] wrote in that version of a link.
pub(crate) fn read_board(reader: &mut Reader, version: u8) -> Result<Game> {
    let mut byte_since = |first: u8| if version >= first { reader.number(1) } else { Ok(0) };
    let guesses = *Guesses::ALL.get(byte_since(2)?).ok_or(Error::NewerRules)?;
    let (no_guess, logic) = *PROMISES.get(byte_since(3)?).ok_or(Error::NewerRules)?;
    let grid = Grid::read(reader)?;
    let start = (reader.varint()? as usize).checked_sub(1);
    let layout = Layout::read_bitmap(reader, grid)?;
    if start.is_some_and(|cell| cell >= grid.area()) {
        return Err(reader.damaged("options"));
    }
    let known = Setup::of_layout(&layout, Origin::Shared);
    Ok(Game::on_layout(Setup { start, no_guess, logic, guesses, ..known }, layout))
}
