//! Boards that are known before they are played: from a link, from the date, or from an earlier game.

mod daily;
pub(crate) mod link;

pub use daily::daily_game;
pub(crate) use daily::is_date;
pub use link::{read_link, write_link};

use crate::error::{Error, Result};
use crate::game::Game;
use crate::rules::{Logic, Origin, Setup};

/// A fresh game of the same kind on another game's starting board, with its first click marked.
/// That of a daily board is another try at the day.
///
/// # Errors
/// [`Error::NoMinesYet`] before the first click.
pub fn retry(game: &Game) -> Result<Game> {
    let layout = game.starting_layout().ok_or(Error::NoMinesYet)?;
    if let Some(date) = &game.setup().date {
        return daily_game(date);
    }
    let guesses = game.setup().guesses;
    let (no_guess, logic) = promise_of(game);
    let known = Setup::of_layout(layout, Origin::Replayed);
    Ok(Game::on_layout(Setup { start: game.first_cell(), no_guess, logic, guesses, ..known }, layout.clone()))
}

/// Whether logic clears the board from this game's first click, and by which grade.
fn promise_of(game: &Game) -> (bool, Option<Logic>) {
    let setup = game.setup();
    // A board that was dealt for a marked start promises nothing from any other.
    let holds = setup.start.is_none() || setup.start == game.first_cell();
    (setup.no_guess && holds, setup.logic.filter(|_| holds))
}

/// The end of an address as its sender wrote it. Mail wraps long lines and quotes them, a chat puts unseen breaks into
/// them, and a sentence's last mark is copied along.
pub(crate) fn as_written(text: &str) -> String {
    const BREAKS: [char; 3] = ['>', '\u{ad}', '\u{200b}'];
    const LAST_MARKS: &str = ".,;:!?)]\"'=*»”’。，！？）」";
    let text = text.replace(|letter: char| letter.is_whitespace() || BREAKS.contains(&letter), "");
    text.trim_end_matches(|letter| LAST_MARKS.contains(letter)).into()
}
