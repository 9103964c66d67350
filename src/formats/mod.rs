//! The community's replay, board and position files. `docs/files.md` says which variants are read.

mod avf;
mod date;
mod detect;
mod evf;
mod finished;
mod mbf;
mod mine;
mod mvf;
mod rawvf;
mod rewrite;
mod rmv;
mod tape;
mod text;
mod typed;

pub use date::PlayedAt;
pub use mine::Snapshot;
pub use text::Encoding;
pub use typed::{Typed, TypedPosition};

use std::borrow::Cow;

use serde::Serialize;
use tsify::Tsify;

use crate::bytes::MAX_FILE_BYTES;
use crate::error::{Error, Result};
use crate::game::{Game, NoRecord};
use crate::rules::{Guesses, Layout, Origin, Setup};

/// What the files that we write name as their program.
const PROGRAM: &str = concat!("minesweeper-wasm ", env!("CARGO_PKG_VERSION"));

/// A kind of file that can be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    /// Minesweeper Arbiter's replay.
    Avf,
    /// Viennasweeper's replay.
    Rmv,
    /// Minesweeper Clone's replay.
    Mvf,
    /// Metasweeper's replay.
    Evf,
    /// The text replay.
    Rawvf,
    /// A board, as bytes or hex text. ABF is read as this.
    Mbf,
    /// JSMinesweeper's position.
    Mine,
    /// Our own.
    Save,
    /// A position or a layout as people type and post it, or a link to one.
    Text,
}

/// A kind of file that can be written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "see Format")]
pub enum Target {
    Evf,
    Rawvf,
    Mbf,
    Mine,
    Save,
}

/// What a file holds.
#[derive(Debug, Clone)]
pub enum Contents {
    /// A game, played through to its last event.
    Replay(Box<Game>),
    /// Mines alone.
    Board(Layout),
    /// One moment of a game.
    Position(Snapshot),
}

/// The conditions of a game, by EVF's numbers, which RMV shares.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Mode(u16);

impl Mode {
    const STANDARD: Self = Self(0);
    const KNOWN_BOARD: Self = Self(1);
    const CHEAT: Self = Self(2);
    const DENSITY: Self = Self(3);
    const NO_GUESS: Self = Self(5);
    const NO_GUESS_STRICT: Self = Self(6);
    const STRICT: Self = Self(7);
    const FAIR: Self = Self(8);
    const UNKNOWN: Self = Self(u16::MAX);

    /// Refuses the modes in which a click does something else than here.
    fn read(number: usize) -> Result<Self> {
        match number {
            11..=16 => Err(Error::RecursiveRules),
            _ => Ok(Self(number as u16)),
        }
    }

    fn guesses(self) -> Guesses {
        match self {
            Self::FAIR => Guesses::Fair,
            Self::STRICT | Self::NO_GUESS_STRICT => Guesses::Strict,
            _ => Guesses::Luck,
        }
    }

    /// A rule for guesses comes first, as it alone explains how a guess ended. EVF's "fair" bit still tells of help,
    /// and of a pause, for which there is no mode.
    fn of(guesses: Guesses, no_guess: bool, no_record: Option<NoRecord>) -> Self {
        match (guesses, no_record) {
            (Guesses::Fair, _) => Self::FAIR,
            (Guesses::Strict, _) if no_guess => Self::NO_GUESS_STRICT,
            (Guesses::Strict, _) => Self::STRICT,
            (_, Some(NoRecord::Help)) => Self::CHEAT,
            (_, Some(NoRecord::KnownBoard)) => Self::KNOWN_BOARD,
            _ if no_guess => Self::NO_GUESS,
            _ => Self::STANDARD,
        }
    }

    fn conditions(self) -> Conditions {
        match self {
            Self::STANDARD => Conditions::Classic,
            Self::NO_GUESS | Self::NO_GUESS_STRICT => Conditions::NoGuess,
            Self::KNOWN_BOARD => Conditions::KnownBoard,
            Self::CHEAT => Conditions::Help,
            _ => Conditions::Other,
        }
    }
}

/// How a replay was played, as far as its file says.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Conditions {
    Classic,
    NoGuess,
    KnownBoard,
    Help,
    Pause,
    Other,
}

/// A file that has been read.
#[derive(Debug, Clone)]
pub struct File {
    /// What it turned out to be.
    pub format: Format,
    /// What it holds.
    pub contents: Contents,
    /// The player's name, in whatever encoding the program used. Only UTF-8 survives writing.
    pub player: Vec<u8>,
    /// When its game began, if it says.
    pub played_at: Option<PlayedAt>,
    mode: Mode,
    /// A save, or a RAWVF of ours, can tell more than the mode does.
    conditions: Conditions,
}

impl File {
    /// Reads a file of any format. `name` only decides between formats that the content leaves open.
    ///
    /// # Errors
    /// One with the code `invalid_file` or `too_large`, which names the cause.
    pub fn read(bytes: &[u8], name: &str) -> Result<Self> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Error::TooManyBytes);
        }
        detect::read(bytes, name)
    }

    /// Reads a file as one format, whatever it looks like.
    ///
    /// # Errors
    /// As for [`Self::read`].
    pub fn read_as(format: Format, bytes: &[u8]) -> Result<Self> {
        match format {
            Format::Avf => avf::read(bytes),
            Format::Rmv => rmv::read(bytes),
            Format::Mvf => mvf::read(bytes),
            Format::Evf => evf::read(bytes),
            Format::Rawvf => rawvf::read(&text::decode(bytes)),
            Format::Mbf => Ok(Self::anonymous(format, Contents::Board(mbf::read(bytes)?))),
            Format::Mine => Ok(Self::anonymous(format, Contents::Position(mine::read(&text::decode(bytes))?))),
            Format::Text => Ok(Self::anonymous(format, typed::read(&text::decode(bytes))?)),
            Format::Save => Game::load(bytes).map(Self::of_save),
        }
    }

    fn of_save(game: Game) -> Self {
        let &Setup { guesses, no_guess, .. } = game.setup();
        let no_record = game.standing().no_record;
        let mut file = Self::anonymous(Format::Save, Contents::Replay(game.into()));
        file.set_conditions(guesses, no_guess, no_record);
        file
    }

    fn set_conditions(&mut self, guesses: Guesses, no_guess: bool, no_record: Option<NoRecord>) {
        self.mode = Mode::of(guesses, no_guess, no_record);
        self.conditions = match no_record {
            Some(NoRecord::Help) => Conditions::Help,
            Some(NoRecord::Pause) => Conditions::Pause,
            _ => self.mode.conditions(),
        };
    }

    fn anonymous(format: Format, contents: Contents) -> Self {
        Self {
            format,
            contents,
            player: Vec::new(),
            played_at: None,
            mode: Mode::KNOWN_BOARD,
            conditions: Conditions::KnownBoard,
        }
    }

    fn replay(format: Format, mut game: Game, player: &[u8], played_at: Option<PlayedAt>, mode: Mode) -> Self {
        /// No format's own program allows more.
        const LONGEST_NAME: usize = 255;
        let player = player[..player.len().min(LONGEST_NAME)].trim_ascii().to_vec();
        game.adopt_rule(mode.guesses());
        Self { format, contents: Contents::Replay(game.into()), player, played_at, mode, conditions: mode.conditions() }
    }

    /// How its game was played, apart from [`Self::guesses`].
    pub fn conditions(&self) -> Conditions {
        self.conditions
    }

    /// The rule for guesses that its game was played under.
    pub fn guesses(&self) -> Guesses {
        self.mode.guesses()
    }

    /// The mines, if the file says where they are.
    pub fn layout(&self) -> Option<&Layout> {
        match &self.contents {
            Contents::Replay(game) => game.layout(),
            Contents::Board(layout) => Some(layout),
            Contents::Position(snapshot) => snapshot.layout(),
        }
    }

    /// The file in another format. A replay keeps its board, result and time.
    ///
    /// # Errors
    /// [`Error::NoLayout`] if the format needs mines that the file does not give; [`Error::BeganAtPosition`] if it
    /// cannot hold the game's start; [`Error::TooManyEvents`] or [`Error::TooManyBytes`] if the result could not be
    /// read back.
    pub fn write(&self, target: Target) -> Result<Vec<u8>> {
        // A line break or a zero byte in a name would end its field.
        let player: String = String::from_utf8_lossy(&self.player).chars().filter(|c| !c.is_control()).collect();
        let bytes = match (target, &self.contents) {
            (Target::Mine, Contents::Position(snapshot)) => snapshot.write()?,
            (Target::Mine, _) => Snapshot::of(&*self.game()?).write()?,
            (Target::Mbf, _) => mbf::write(self.layout().ok_or(Error::NoLayout)?),
            (Target::Evf, _) => evf::write(&*self.game()?, &player, self.played_at, self.mode)?,
            (Target::Rawvf, _) => rawvf::write(&*self.game()?, &player, self.played_at, self.mode, self.conditions)?,
            (Target::Save, _) => self.game()?.save(),
        };
        if bytes.len() > MAX_FILE_BYTES { Err(Error::TooManyBytes) } else { Ok(bytes) }
    }

    /// The file as a game: a board before its first click, or a position played up to.
    ///
    /// # Errors
    /// [`Error::NoLayout`] for a position without its mines.
    pub fn game(&self) -> Result<Cow<'_, Game>> {
        Ok(match &self.contents {
            Contents::Replay(game) => Cow::Borrowed(game),
            Contents::Board(layout) => Cow::Owned(Game::on_board(layout.clone(), Origin::Fixed, None)),
            Contents::Position(snapshot) => Cow::Owned(snapshot.to_game()?),
        })
    }
}
