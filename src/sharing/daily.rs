//! The board of the day. Every release must deal the same one, so it rests only on what cannot
//! change: classic seeds, and what one and two clues can prove. `tests/sharing` pins it.

use crate::error::{Error, Result, quote};
use crate::game::Game;
use crate::rules::{Level, Move, Options, Origin, Setup, Status};
use crate::solver::{Position, safe_by_two_clues};

/// The first classic intermediate board among the seeds `DATE/0`, `DATE/1`, ... that one- and
/// two-clue logic clears from the centre.
///
/// # Errors
/// [`Error::BadDate`] unless the date is a real one, written `YYYY-MM-DD`.
pub fn daily_game(date: &str) -> Result<Game> {
    if !is_date(date) {
        return Err(Error::BadDate { value: quote(date) });
    }
    let mut attempt = 0;
    loop {
        let seed = Some(format!("{date}/{attempt}"));
        let mut game = Game::new(&Options { level: Level::Intermediate, seed, ..Options::default() })?;
        let centre = game.view().grid().cell(8, 8)?;
        let mut safe = vec![centre];
        while !safe.is_empty() {
            for cell in safe {
                game.play(Move::reveal(cell))?;
            }
            safe = safe_by_two_clues(&Position::of(game.view()))?;
        }
        if let (Status::Won, Some(layout)) = (game.status(), game.layout()) {
            let known = Setup::of_layout(layout, Origin::Daily);
            return Ok(Game::on_layout(
                Setup { date: Some(date.into()), start: Some(centre), ..known },
                layout.clone(),
            ));
        }
        attempt += 1;
    }
}

pub(crate) fn is_date(text: &str) -> bool {
    let &[_, _, _, _, b'-', _, _, b'-', _, _] = text.as_bytes() else { return false };
    let number = |digits: &str| digits.chars().try_fold(0, |number, digit| Some(10 * number + digit.to_digit(10)?));
    let (Some(year), Some(month), Some(day)) = (number(&text[..4]), number(&text[5..7]), number(&text[8..])) else {
        return false;
    };
    let days = match month {
        2 => 28 + u32::from(year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)),
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => 0,
    };
    (1..=days).contains(&day)
}
