//! Boards that are known before they are played: from a link, from the date, or from an earlier game.

mod daily;
mod link;

pub use daily::daily_game;
#[cfg(target_arch = "wasm32")]
pub(crate) use daily::is_date;
pub use link::{read_link, write_link};

use crate::error::{Error, Result};
use crate::game::Game;
use crate::rules::{Origin, Setup};

/// A fresh game on another game's starting board and under its rule for guesses, with its first click marked.
///
/// # Errors
/// [`Error::NoMinesYet`] before the first click.
pub fn retry(game: &Game) -> Result<Game> {
    let layout = game.starting_layout().ok_or(Error::NoMinesYet)?;
    let (start, guesses) = (game.first_cell(), game.setup().guesses);
    Ok(Game::on_layout(Setup { start, guesses, ..Setup::of_layout(layout, Origin::Replayed) }, layout.clone()))
}

/// The end of an address as its sender wrote it. Mail wraps long lines, and a sentence's last mark is copied along.
pub(crate) fn as_written(text: &str) -> String {
    let text: String = text.split_whitespace().collect();
    text.trim_end_matches(['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\'', '=', '。', '，', '！', '）']).into()
}
