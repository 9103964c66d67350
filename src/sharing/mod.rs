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
