//! A game as a list of timed events, undone ones too. A save is that list, so loading one replays it.

use std::sync::Arc;

use serde::Serialize;
use tsify::Tsify;

use crate::generate::{Deal, Generator};
use crate::rules::{Clicks, Layout, MouseAction, Move, Origin, Point, Setup};

/// The most events that are read from one file, besides its first deal.
pub const MAX_EVENTS: usize = 1_000_000;
/// Bounds the time that a crafted save of floods and undos can take to load.
pub const MAX_UNDONE_CELLS: usize = 100_000_000;
/// Bounds the memory that a crafted save of deals can take.
pub const MAX_DEALT_CELLS: usize = 100_000_000;

/// Something that keeps a game from setting a record.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Aid {
    /// A hint was shown.
    Hint,
    /// The odds were shown.
    Odds,
    /// A move was taken back.
    Undo,
    /// The clock was stopped.
    Pause,
    /// A click on a number placed flags. See [`Setting::FlagChords`].
    FlagChord,
}

impl Aid {
    /// Every aid, at the index that is its code in a save.
    pub const ALL: [Self; 5] = [Self::Hint, Self::Odds, Self::Undo, Self::Pause, Self::FlagChord];
}

/// A rule that may be switched during a game. All start off.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    /// Marks cycle through a question mark.
    QuestionMarks,
    /// A plain click on a number chords.
    ClickChords,
    /// Any click on a number whose shut neighbours must all be mines flags them.
    FlagChords,
}

/// Anything that a player does to a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Input {
    /// A move by touch, key or program.
    Move(Move),
    /// A raw mouse event, which may make a move.
    Mouse(MouseAction, Point),
    /// Taking back the last move.
    Undo,
    /// Using an aid.
    Aid(Aid),
    /// Switching a rule on or off.
    Set(Setting, bool),
}

/// Why the rule for guesses moved the mines.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum GuessOutcome {
    /// A forced guess would have met one.
    Forgiven,
    /// Any other guess would not have.
    Punished,
}

/// Anything that happens to a game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    /// The player acted.
    Input(Input),
    /// Mines were laid for the next move that opens cells. Undoing that move takes them back.
    Deal(Arc<Deal>),
    /// The mines were laid again for the move that follows at once. Undoing that move takes them back.
    MoveMines(Arc<Deal>, GuessOutcome),
    /// Stands for an undone ending whose moves a version 1 save did not keep.
    DroppedEnding,
    /// The moves so far only arranged a position. They are not counted, and cannot be undone.
    SetUp(Box<Past>),
}

/// What is remembered of the play before a position.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Past {
    /// The clicks made.
    pub clicks: Clicks,
    /// The endings that were undone.
    pub endings: usize,
    /// Whether a flag was placed.
    pub flagged: bool,
    /// The guesses that were forgiven.
    pub forgiven: usize,
}

impl Action {
    /// Lays a board that was known before it was played.
    pub(crate) fn fixed_deal(layout: Layout) -> Self {
        Self::Deal(Arc::new(Deal { layout, generator: Generator::Fixed }))
    }
}

/// An action and when it came.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Event {
    /// Milliseconds on the game's timeline, which leaves out its pauses. It never decreases.
    pub time_ms: u32,
    /// What happened.
    pub action: Action,
}

impl Event {
    /// What the player did, if this is an input.
    pub fn input(&self) -> Option<Input> {
        if let Action::Input(input) = self.action { Some(input) } else { None }
    }
}

/// Names one play of a board. Copies of that play share it, however differently they go on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct PlayId(pub(crate) u64);

impl PlayId {
    /// As many as a JavaScript number holds.
    pub(crate) const BITS: u32 = 53;

    /// `salt` tells the plays of one board apart. A random board gets none: it is new only once, so it counts once.
    /// Stored results of version 1 saves rest on this formula, with the time of the first reveal as the salt.
    pub(crate) fn new(setup: &Setup, layout: Option<&Layout>, salt: &[u8]) -> Self {
        let name = setup.date.as_ref().unwrap_or(&setup.seed);
        let salt = if setup.origin == Origin::Random { &[] } else { salt };
        Self::of_bytes(&[&layout.map(Layout::to_bitmap).unwrap_or_default(), name.as_bytes(), salt].concat())
    }

    pub(crate) fn of_bytes(bytes: &[u8]) -> Self {
        const FNV_OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
        const FNV_PRIME: u64 = 0x0100_0000_01b3;
        let hash = bytes.iter().fold(FNV_OFFSET, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME));
        Self(hash >> (u64::BITS - Self::BITS))
    }
}

/// All that is needed to bring a game back.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Log {
    /// Given once, at the first reveal.
    pub id: Option<PlayId>,
    pub setup: Setup,
    pub events: Vec<Event>,
    /// The present, on the events' timeline.
    pub now_ms: u32,
}
