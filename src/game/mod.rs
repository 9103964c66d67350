//! One game: a log of events, and the board that they lead to. It deals and counts nothing unasked, but says
//! when an input needs a deal or a ruling.

mod auto_deal;
mod deals;
mod log;
mod position;
mod queries;
mod ruling;
mod save;
mod slips;
mod standing;
mod streak;
mod tail;

cfg_if::cfg_if! {
    if #[cfg(feature = "full")] {
        mod copies;
        mod imported;
    }
}

pub use log::{Action, Aid, Event, GuessOutcome, Input, Past, PlayId, Setting};
pub(crate) use log::{Log, MAX_EVENTS};
pub use ruling::Ruling;
pub use standing::{Facts, Kind, NoRecord, Standing};
pub use streak::{DailyStanding, DailyTry, DayOutcome, DayStanding};

use std::sync::Arc;

use self::deals::Deals;
use crate::error::{Error, Result};
use crate::generate::Deal;
use crate::rng::nonce;
use crate::rules::{
    Board, Cell, Clicks, Layout, Mouse, MouseAction, Move, MoveKind, Options, Outcome, Point, Setup, Status,
};

const RELEASE_BUTTONS: Input = Input::Mouse(MouseAction::Cancel, Point { x: 0, y: 0 });

/// What became of an input.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Response {
    /// It meant nothing here, and left no trace.
    Ignored,
    /// It is in the log, but made no move.
    Logged,
    /// It made a move.
    Moved(Outcome),
    /// It was not taken, as it would open this cell. [`Game::lay`] mines around that, and enter it again.
    NeedsDeal(Cell),
    /// It was not taken, as the rule for guesses may move the mines for this move. [`Game::accept`] what
    /// [`Game::rule_on`] says, and enter it again.
    NeedsRuling(Move),
}

/// The move that started the clock.
#[derive(Debug, Clone, Copy)]
struct FirstReveal {
    time_ms: u32,
    cell: Cell,
    clicks_before: Clicks,
}

/// A game, from before its first click to after its end. All but the log and `saved_events` follows from the log.
#[derive(Debug, Clone)]
pub struct Game {
    log: Log,
    board: Board,
    mouse: Mouse,
    question_marks: bool,
    flag_chords: bool,
    flagged: bool,
    deals: Deals,
    /// For the move that asked for it. It enters the log with that move, or never.
    ruling: Option<Ruling>,
    /// One bit for each [`Aid`] used.
    aids: u8,
    first_reveal: Option<FirstReveal>,
    /// The last move made, even if it was undone.
    last_move: Option<Move>,
    /// When the board last changed, which after the end is when the game ended.
    last_move_ms: u32,
    endings: usize,
    undone_cells: usize,
    dealt_cells: usize,
    /// How much of the log is in the save that a tail follows.
    saved_events: Option<usize>,
}

impl Game {
    /// # Errors
    /// [`Error::BadNumber`] for a size or mine count outside the limits.
    pub fn new(options: &Options) -> Result<Self> {
        let mut game = match &options.layout {
            Some(layout) => Self::on_layout(Setup::given(layout, options)?, layout.clone()),
            None => Self::blank(Setup::new(options)?),
        };
        game.enter(Input::Set(Setting::QuestionMarks, options.question_marks));
        Ok(game)
    }

    /// A game with an empty log.
    pub(crate) fn blank(setup: Setup) -> Self {
        Self {
            board: Board::new(setup.grid, setup.mines),
            log: Log { id: None, setup, events: Vec::new(), now_ms: 0 },
            mouse: Mouse::default(),
            question_marks: false,
            flag_chords: false,
            flagged: false,
            deals: Deals::default(),
            ruling: None,
            aids: 0,
            first_reveal: None,
            last_move: None,
            last_move_ms: 0,
            endings: 0,
            undone_cells: 0,
            dealt_cells: 0,
            saved_events: None,
        }
    }

    /// A fresh game on a known board. A start on a mine is left out.
    pub(crate) fn on_layout(setup: Setup, layout: Layout) -> Self {
        let mut game = Self::blank(Setup { start: setup.start.filter(|&cell| !layout.is_mine(cell)), ..setup });
        game.apply_now(Action::fixed_deal(layout));
        game
    }

    /// Versioned bytes that hold the whole game.
    pub fn save(&self) -> Vec<u8> {
        self.log.to_bytes()
    }

    /// Brings back a game from the bytes of [`Self::save`], with no mouse button held.
    ///
    /// # Errors
    /// One with the code `invalid_file` or `too_large`, which names the cause.
    pub fn load(bytes: &[u8]) -> Result<Self> {
        let mut game = Self::replay(Log::from_bytes(bytes)?)?;
        // A button that was down at the save has no release to come.
        game.enter(RELEASE_BUTTONS);
        Ok(game)
    }

    /// Plays a log from outside, checking each event before it is applied.
    pub(crate) fn replay(log: Log) -> Result<Self> {
        let mut game = Self::blank(log.setup);
        for event in log.events {
            let is_possible = match &event.action {
                Action::Input(input) => game.needs_deal(*input).is_none(),
                Action::Deal(deal) => game.can_lay(&deal.layout),
                Action::MoveMines(deal, _) => game.can_move_mines(&deal.layout),
                Action::DroppedEnding | Action::SetUp(_) => true,
            };
            if !is_possible {
                return Err(Error::Damaged { format: "save", part: "mines" });
            }
            game.apply(event);
            if game.undone_cells > log::MAX_UNDONE_CELLS {
                return Err(Error::TooManyUndos);
            }
        }
        game.advance_to(log.now_ms);
        // Version 1 saves and other programs' replays have no id of their own.
        game.log.id = log.id.or_else(|| game.make_id(&game.start_ms().to_le_bytes()));
        Ok(game)
    }

    /// Moves the timeline forwards. Events are stamped with it, as the game has no clock of its own.
    /// It stands still after the end, so an undo goes on from the time shown.
    pub fn advance_to(&mut self, time_ms: u32) {
        if !self.status().is_over() {
            self.log.now_ms = self.log.now_ms.max(time_ms);
        }
    }

    /// Takes a player's input.
    ///
    /// # Panics
    /// If a move's cell is not one of this game's grid.
    pub fn enter(&mut self, input: Input) -> Response {
        if let Some(first) = self.needs_deal(input) {
            return Response::NeedsDeal(first);
        }
        if !self.is_worth_logging(input) {
            return Response::Ignored;
        }
        // Whatever can be played can be saved.
        if self.is_near_a_limit() && !self.status().is_over() {
            *self = self.condensed();
            return self.enter(input);
        }
        let contested = self.preview(input).0.filter(|&played| self.rule_applies_to(played));
        if let Some(played) = contested.filter(|&played| !self.enforce_ruling(played)) {
            return Response::NeedsRuling(played);
        }
        let outcome = self.apply_now(Action::Input(input));
        if input == Input::Undo && self.layout().is_none() {
            self.enter(RELEASE_BUTTONS);
        }
        self.name_play();
        outcome.map_or(Response::Logged, Response::Moved)
    }

    /// Lays mines, the first or in place of earlier ones. They must be as many, and fit every open number.
    /// Returns whether they do, and the game is not over.
    #[must_use]
    pub fn lay(&mut self, deal: Deal) -> bool {
        let fits = self.can_lay(&deal.layout);
        if fits {
            self.apply_now(Action::Deal(Arc::new(deal)));
        }
        fits
    }

    /// Gives a game that has begun its id, unless it has one.
    pub(crate) fn name_play(&mut self) {
        if self.log.id.is_none() && self.first_reveal.is_some() {
            self.log.id = self.make_id(&nonce().to_le_bytes());
        }
    }

    fn make_id(&self, salt: &[u8]) -> Option<PlayId> {
        self.first_reveal.map(|_| PlayId::new(self.setup(), self.layout(), salt))
    }

    fn can_lay(&self, layout: &Layout) -> bool {
        !self.status().is_over() && layout.fits(self.view())
    }

    /// Whether a move would change the board. A program's move that would not is left out, unlike a wasted click.
    pub fn has_effect(&self, played: Move) -> bool {
        match played.kind {
            MoveKind::Flag => !self.view().tile(played.cell).is_open(),
            MoveKind::Reveal | MoveKind::Chord => !played.targets(self.view()).is_empty(),
        }
    }

    fn is_worth_logging(&self, input: Input) -> bool {
        match input {
            Input::Undo => self.board.can_undo(),
            Input::Set(Setting::QuestionMarks, on) => on != self.question_marks,
            Input::Set(Setting::ClickChords, on) => on != self.mouse.click_chords,
            Input::Set(Setting::FlagChords, on) => on != self.flag_chords,
            Input::Mouse(MouseAction::Cancel, _) => self.mouse.is_held(),
            _ if self.status().is_over() => false,
            Input::Aid(aid) => !self.used(aid),
            // Idle motion is dropped before the start, and where it would crowd out the moves.
            Input::Mouse(MouseAction::Motion, _) => {
                self.mouse.is_held() || (self.status() == Status::Playing && self.events().len() < MAX_EVENTS / 2)
            }
            Input::Mouse(..) | Input::Move(_) => true,
        }
    }

    /// The move that an input would make, and the mouse as it would leave it.
    pub(crate) fn preview(&self, input: Input) -> (Option<Move>, Mouse) {
        let mut mouse = self.mouse;
        let played = match input {
            Input::Move(played) => {
                mouse.clicks.count(played.kind);
                Some(played)
            }
            Input::Mouse(action, point) => {
                mouse.feed(action, point.cell(self.setup().grid, self.setup().cell_pixels), self.view())
            }
            _ => None,
        };
        (played, mouse)
    }

    /// The cell around which mines must be laid before this input can be taken.
    fn needs_deal(&self, input: Input) -> Option<Cell> {
        if self.layout().is_some() {
            return None;
        }
        self.preview(input).0?.targets(self.view()).pop()
    }

    pub(crate) fn apply_now(&mut self, action: Action) -> Option<Outcome> {
        self.apply(Event { time_ms: self.now_ms(), action })
    }

    /// Carries an event out and appends it to the log. Live play and replays both come through here.
    pub(crate) fn apply(&mut self, event: Event) -> Option<Outcome> {
        self.log.now_ms = self.log.now_ms.max(event.time_ms);
        let mut outcome = None;
        match event.action {
            Action::Deal(ref deal) => self.push_deal(deal, None),
            Action::MoveMines(ref deal, guess_outcome) => self.push_deal(deal, Some(guess_outcome)),
            Action::SetUp(ref past) => {
                self.board.forget_moves();
                self.mouse.clicks = past.clicks;
                self.deals.set_forgiven(past.forgiven);
                self.flagged = past.flagged || self.view().flags() > 0;
                self.endings = past.endings + usize::from(self.status().is_over());
            }
            Action::DroppedEnding => self.endings += 1,
            Action::Input(Input::Aid(aid)) => self.aids |= 1 << aid as u8,
            Action::Input(Input::Set(Setting::QuestionMarks, on)) => self.question_marks = on,
            Action::Input(Input::Set(Setting::ClickChords, on)) => self.mouse.click_chords = on,
            Action::Input(Input::Set(Setting::FlagChords, on)) => self.flag_chords = on,
            Action::Input(Input::Undo) => self.undo(),
            Action::Input(input) if !self.status().is_over() => outcome = self.click(input, event.time_ms),
            Action::Input(_) => {}
        }
        self.log.events.push(event);
        outcome
    }

    fn push_deal(&mut self, deal: &Arc<Deal>, guess_outcome: Option<GuessOutcome>) {
        self.dealt_cells += self.setup().grid.area();
        self.deals.push(Arc::clone(deal), self.view().opened(), guess_outcome);
        self.ruling = None;
    }

    fn click(&mut self, input: Input, time_ms: u32) -> Option<Outcome> {
        let (played, mouse) = self.preview(input);
        let clicks_before = std::mem::replace(&mut self.mouse, mouse).clicks;
        let played = played?;
        let outcome = self.flag_chord(played.cell).or_else(|| {
            let layout = self.deals.latest().map(|deal| &deal.layout);
            self.board.play(played, layout, self.question_marks)
        })?;
        self.flagged |= self.view().flags() > 0;
        (self.last_move, self.last_move_ms, self.ruling) = (Some(outcome.played), time_ms, None);
        if self.status() != Status::Ready {
            self.first_reveal.get_or_insert(FirstReveal { time_ms, cell: outcome.played.cell, clicks_before });
        }
        if self.status().is_over() {
            self.endings += 1;
            // No release is read after the end, so a held button would stick through an undo.
            self.mouse.release_all();
        }
        Some(outcome)
    }

    /// It hides no other move: a click on a number that it serves would otherwise do nothing.
    fn flag_chord(&mut self, cell: Cell) -> Option<Outcome> {
        if !self.flag_chords {
            return None;
        }
        let outcome = self.board.flag_chord(cell)?;
        self.aids |= 1 << Aid::FlagChord as u8;
        self.mouse.cancel_refund();
        Some(outcome)
    }

    fn undo(&mut self) {
        self.aids |= 1 << Aid::Undo as u8;
        self.ruling = None;
        let (was_over, opened_before) = (self.status().is_over(), self.view().opened());
        // An ending searches the whole board for mines, however few cells it changes.
        self.undone_cells += self.board.undo().max(if was_over { self.setup().grid.area() } else { 0 });
        let opened = self.view().opened();
        if !was_over && opened == opened_before {
            return;
        }
        self.deals.take_back(opened);
        let first_reveal = self.first_reveal.take_if(|_| opened == 0);
        if let Some(first_reveal) = first_reveal.filter(|_| self.layout().is_none()) {
            self.mouse.clicks = first_reveal.clicks_before;
        }
    }
}
