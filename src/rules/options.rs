//! What a player may ask of a new game, and its validated form.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Cell, Grid, Layout};
use crate::error::{Error, Result};
use crate::rng::random_seed;

/// The three standard boards.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// 9 x 9 with 10 mines.
    #[default]
    Beginner,
    /// 16 x 16 with 40 mines.
    Intermediate,
    /// 16 rows of 30 with 99 mines.
    Expert,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Expert];

    /// The one with this size and these mines, if any.
    pub(crate) fn of(grid: Grid, mines: usize) -> Option<Self> {
        let size = (grid.rows(), grid.cols(), mines);
        Self::ALL.into_iter().find(|level| level.size() == size)
    }

    /// Rows, columns and mines.
    pub fn size(self) -> (usize, usize, usize) {
        match self {
            Self::Beginner => (9, 9, 10),
            Self::Intermediate => (16, 16, 40),
            Self::Expert => (16, 30, 99),
        }
    }
}

/// How the first reveal is protected.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum FirstClick {
    /// It and its neighbours are safe; only it, where the mines would not fit otherwise.
    #[default]
    Opening,
    /// It is safe.
    Safe,
    /// It can lose.
    Any,
}

impl FirstClick {
    /// Every rule, at the index that is its code in a save.
    pub const ALL: [Self; 3] = [Self::Opening, Self::Safe, Self::Any];
}

/// How hard a no-guess board's logic is, by how often simpler logic stalls.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Logic {
    /// One number at a time is enough.
    Easy,
    /// Two numbers at a time are needed, and enough.
    Medium,
    /// Once or twice, two numbers are not enough.
    Hard,
    /// Three times or more, they are not.
    Evil,
}

impl Logic {
    /// Every grade, easiest first. Its code in a save is one more than its index.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Evil];
}

/// What becomes of a guess.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Guesses {
    /// It takes its luck.
    #[default]
    Luck,
    /// A forced one is safe, and any other takes its luck.
    Fair,
    /// A forced one is safe, and any other is a mine.
    Strict,
}

impl Guesses {
    /// Every rule, at the index that is its code in a save or a link.
    pub const ALL: [Self; 3] = [Self::Luck, Self::Fair, Self::Strict];
}

/// Where a board came from. Only a random one is new to its player for certain.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// The system's randomness.
    Random,
    /// A seed that the player chose.
    Seeded,
    /// A given layout.
    Fixed,
    /// A link.
    Shared,
    /// The board of the day.
    Daily,
    /// An earlier game.
    Replayed,
}

/// A request for a new game. The default is a random beginner board.
#[derive(Debug, Clone, Default, Tsify)]
#[serde(default)]
#[tsify(rename = "GameOptions")]
pub struct Options {
    /// The size that `rows`, `cols` and `mines` override.
    pub level: Level,
    /// The height.
    pub rows: Option<usize>,
    /// The width.
    pub cols: Option<usize>,
    /// From 0 to one less than the number of cells.
    pub mines: Option<usize>,
    /// How the first reveal is protected.
    pub first_click: FirstClick,
    /// The same options, seed and first click give the same board.
    #[tsify(type = "string | number")]
    pub seed: Option<String>,
    /// A fixed board, which overrides the options that deal one.
    #[tsify(type = "string[]")]
    pub layout: Option<Layout>,
    /// Whether marks cycle through a question mark.
    pub question_marks: bool,
    /// Whether logic alone must clear the board.
    pub no_guess: bool,
    /// The board's grade. It implies `no_guess`.
    pub logic: Option<Logic>,
    /// What becomes of a guess.
    pub guesses: Guesses,
}

impl Options {
    /// The size asked for.
    ///
    /// # Errors
    /// [`Error::BadNumber`] for a side outside the limits.
    pub fn grid(&self) -> Result<Grid> {
        let (rows, cols, _) = self.level.size();
        Grid::new(self.rows.unwrap_or(rows), self.cols.unwrap_or(cols))
    }
}

/// A game's validated options.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The board's size.
    pub grid: Grid,
    /// How many mines it holds.
    pub mines: usize,
    /// How the first reveal is protected.
    pub first_click: FirstClick,
    /// Whether logic alone must clear the board.
    pub no_guess: bool,
    /// The grade asked for. With one, `no_guess` holds too.
    pub logic: Option<Logic>,
    /// What becomes of a guess.
    pub guesses: Guesses,
    /// What the board is dealt from, and mines that move are drawn from.
    pub seed: String,
    /// Where the board came from.
    pub origin: Origin,
    /// The day of a daily board, as `YYYY-MM-DD`.
    pub date: Option<String>,
    /// The cell to open first, on a board that comes with one.
    pub start: Option<Cell>,
    /// How many units of pointer position make one cell.
    pub cell_pixels: u8,
}

impl Setup {
    /// The cell size of the original game, and of most replay formats.
    pub const CELL_PIXELS: u8 = 16;

    /// For a board that is still to be dealt.
    pub(crate) fn new(options: &Options) -> Result<Self> {
        let grid = options.grid()?;
        let mines = options.mines.unwrap_or(options.level.size().2);
        if mines >= grid.area() {
            return Err(Self::bad_mines(grid, mines.to_string()));
        }
        let (seed, origin) = match &options.seed {
            Some(seed) => (seed.clone(), Origin::Seeded),
            None => (random_seed()?, Origin::Random),
        };
        let &Options { first_click, logic, guesses, .. } = options;
        let (no_guess, cell_pixels) = (options.no_guess || logic.is_some(), Self::CELL_PIXELS);
        let (date, start) = (None, None);
        Ok(Self { grid, mines, first_click, no_guess, logic, guesses, seed, origin, date, start, cell_pixels })
    }

    /// For the board that options give. Only mines that may move need a seed.
    pub(crate) fn given(layout: &Layout, options: &Options) -> Result<Self> {
        let seed = match options.guesses {
            Guesses::Luck => String::new(),
            _ => options.seed.clone().map_or_else(random_seed, Ok)?,
        };
        Ok(Self { guesses: options.guesses, seed, ..Self::of_layout(layout, Origin::Fixed) })
    }

    pub(crate) fn of_layout(layout: &Layout, origin: Origin) -> Self {
        Self {
            grid: layout.grid(),
            mines: layout.mines(),
            first_click: FirstClick::Any,
            no_guess: false,
            logic: None,
            guesses: Guesses::Luck,
            seed: String::new(),
            origin,
            date: None,
            start: None,
            cell_pixels: Self::CELL_PIXELS,
        }
    }

    pub(crate) fn bad_mines(grid: Grid, value: String) -> Error {
        Error::BadNumber { name: "mines", min: 0, max: grid.area() - 1, value }
    }

    /// The standard level of this size, if there is one.
    pub fn level(&self) -> Option<Level> {
        Level::of(self.grid, self.mines)
    }
}
