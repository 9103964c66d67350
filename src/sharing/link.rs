//! A starting board, its first click and its rule for guesses, as text for an address. `docs/formats.md` describes it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::bytes::{Reader, push_checksum, push_varint};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::rules::{Grid, Guesses, Layout, Origin, Setup};

const FORMAT: &str = "link";
/// The version without a rule for guesses, which is only read.
const PLAIN_VERSION: u8 = 1;
const VERSION: u8 = 2;
/// A little over what a 255 x 255 board needs.
const LONGEST: usize = 11_000;

/// # Errors
/// [`Error::NoMinesYet`] before the first click.
pub fn write_link(game: &Game) -> Result<String> {
    let layout = game.starting_layout().ok_or(Error::NoMinesYet)?;
    let mut bytes = vec![VERSION, game.setup().guesses as u8];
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
    let guesses = match reader.byte()? {
        PLAIN_VERSION => Guesses::Luck,
        VERSION => *Guesses::ALL.get(reader.number(1)?).ok_or(Error::NewerRules)?,
        version => return Err(Error::UnknownVersion { format: FORMAT, version: version.into() }),
    };
    let grid = Grid::read(&mut reader)?;
    let start = (reader.varint()? as usize).checked_sub(1);
    let layout = Layout::read_bitmap(&mut reader, grid)?;
    reader.finish_with_checksum(&bytes)?;
    if start.is_some_and(|cell| cell >= grid.area()) {
        return Err(damaged("options"));
    }
    Ok(Game::on_layout(Setup { start, guesses, ..Setup::of_layout(&layout, Origin::Shared) }, layout))
}
