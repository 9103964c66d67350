//! Boards that are known before they are played: from a link, from the date, or from an earlier game.

mod daily;
mod link;

pub use daily::daily_game;
pub use link::{read_link, write_link};

use crate::error::{Error, Result};
use crate::game::Game;
use crate::rules::Origin;

/// A fresh game on another game's board, with its first click marked.
///
/// # Errors
/// [`Error::NoMinesYet`] before the first click.
pub fn retry(game: &Game) -> Result<Game> {
    let layout = game.layout().ok_or(Error::NoMinesYet)?;
    Ok(Game::on_board(layout.clone(), Origin::Replayed, game.first_cell()))
}

/// The end of an address as its sender wrote it. Mail wraps long lines, and a sentence's last mark is copied along.
pub(crate) fn as_written(text: &str) -> String {
    let text: String = text.split_whitespace().collect();
    text.trim_end_matches(['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\'', '=', '。', '，', '！', '）']).into()
}
