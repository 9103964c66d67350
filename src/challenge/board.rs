//! The board that a challenge is on.

use crate::bytes::Reader;
use crate::error::{Error, Result};
use crate::game::{Game, PlayId};
use crate::rules::{Grid, Guesses, Level};
use crate::sharing::{daily_game, is_date, link, read_link, write_link};

const GIVEN: u8 = 0;
const DAILY: u8 = 1;
/// The version of a board's link whose fields a given board has.
const LINK_VERSION: u8 = 3;
const DATE_BYTES: usize = "YYYY-MM-DD".len();

/// What every player of a challenge starts from.
#[derive(Debug, Clone)]
pub enum StartingBoard {
    /// A fresh game, as a link to the board opens it.
    Given(Box<Game>),
    /// A real date. Its board is dealt only when it is needed, since a list of challenges may hold every day of a year.
    Daily(String),
}

impl PartialEq for StartingBoard {
    fn eq(&self, other: &Self) -> bool {
        self.to_bytes() == other.to_bytes()
    }
}

/// What the challenges on a game's board are kept under. `None` before its mines are laid.
pub fn board_id(game: &Game) -> Option<u64> {
    if let Some(date) = &game.setup().date {
        return Some(daily_id(date));
    }
    let layout = game.starting_layout()?;
    let head = [layout.grid().rows() as u8, layout.grid().cols() as u8, game.setup().guesses as u8];
    Some(PlayId::of_bytes(&[&head, layout.to_bitmap().as_slice()].concat()).0)
}

fn daily_id(date: &str) -> u64 {
    PlayId::of_bytes(date.as_bytes()).0
}

impl StartingBoard {
    pub(super) fn of(game: &Game) -> Result<Self> {
        match &game.setup().date {
            Some(date) if is_date(date) => Ok(Self::Daily(date.clone())),
            Some(_) => Err(Error::Damaged { format: "save", part: "options" }),
            None => Ok(Self::Given(Box::new(read_link(&write_link(game)?)?))),
        }
    }

    /// That of [`board_id`].
    pub fn id(&self) -> u64 {
        match self {
            Self::Given(game) => board_id(game).expect("a given board has its mines"),
            Self::Daily(date) => daily_id(date),
        }
    }

    /// A game on it, with its first click marked. That of a day is the player's own daily game.
    pub fn fresh_game(&self) -> Game {
        match self {
            Self::Given(game) => Game::clone(game),
            Self::Daily(date) => daily_game(date).expect("the date is a real one"),
        }
    }

    /// Its size, and how many mines it holds.
    pub fn size(&self) -> (Grid, usize) {
        let Self::Given(game) = self else {
            let (rows, cols, mines) = Level::Intermediate.size();
            return (Grid::new(rows, cols).expect("a level has a valid size"), mines);
        };
        (game.setup().grid, game.setup().mines)
    }

    /// How many cells a win opens.
    pub fn safe_cells(&self) -> usize {
        let (grid, mines) = self.size();
        grid.area() - mines
    }

    /// What becomes of a guess.
    pub fn guesses(&self) -> Guesses {
        if let Self::Given(game) = self { game.setup().guesses } else { Guesses::Luck }
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        match self {
            Self::Given(game) => {
                let mut bytes = vec![GIVEN];
                link::push_board(&mut bytes, game).expect("a given board has its mines");
                bytes
            }
            Self::Daily(date) => [&[DAILY], date.as_bytes()].concat(),
        }
    }

    pub(super) fn read(reader: &mut Reader) -> Result<Self> {
        match reader.byte()? {
            GIVEN => Ok(Self::Given(Box::new(link::read_board(reader, LINK_VERSION)?))),
            DAILY => match str::from_utf8(reader.take(DATE_BYTES)?) {
                Ok(date) if is_date(date) => Ok(Self::Daily(date.into())),
                _ => Err(reader.damaged("options")),
            },
            _ => Err(Error::NewerRules),
        }
    }
}
