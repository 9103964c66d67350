//! A recorded game that can be wound to any moment.

use std::cell::OnceCell;

use super::effort::{Click, Waste, clicks_of};
use crate::error::{Error, Result};
use crate::game::{Action, Event, Game, GuessOutcome, Input};
use crate::rules::{Cell, Layout, Measures, Move, MoveKind, Origin, Setup, Status, Tile};

/// A change to the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    /// The move, or `None` for an undo.
    pub played: Option<Move>,
    /// Whether it flagged the neighbours of its cell.
    pub is_flag_chord: bool,
    /// On the game's clock.
    pub time_ms: u32,
    /// Why the mines moved for it, if they did.
    pub guess_outcome: Option<GuessOutcome>,
    /// The index of its first event.
    event: usize,
}

/// A finished recording, and a second game that stands somewhere along it.
#[derive(Debug, Clone)]
pub struct Playback {
    whole: Game,
    turns: Vec<Turn>,
    here: Game,
    time_ms: u32,
    is_set_up: bool,
    // Judging needs neither of these.
    clicks: OnceCell<Vec<Click>>,
    measures: OnceCell<Measures>,
}

impl Playback {
    /// Starts before the first move.
    ///
    /// # Errors
    /// [`Error::NoLayout`] if the game ends with no mines laid.
    pub fn new(whole: Game) -> Result<Self> {
        whole.layout().ok_or(Error::NoLayout)?;
        let here = Game::blank(whole.setup().clone());
        let (mut again, mut turns, mut is_set_up) = (here.clone(), Vec::new(), false);
        for (index, event) in whole.events().iter().enumerate() {
            let is_undo = event.input() == Some(Input::Undo) && again.board().can_undo();
            let played = again.apply(event.clone()).map(|outcome| outcome.played);
            if played.is_some() || is_undo {
                let is_flag_chord = played.is_some_and(|played| played.is_flag_chord(again.view()));
                let guess_outcome = match whole.events()[..index].last() {
                    Some(&Event { action: Action::MoveMines(_, guess_outcome), .. }) => Some(guess_outcome),
                    _ => None,
                };
                // The moment before a turn is also before the mines move for it.
                let (time_ms, event) = (whole.clock_at(event.time_ms), index - usize::from(guess_outcome.is_some()));
                turns.push(Turn { played, is_flag_chord, time_ms, guess_outcome, event });
            } else if matches!(event.action, Action::SetUp(_)) {
                turns.clear();
                is_set_up = true;
            }
        }
        Ok(Self { whole, turns, here, time_ms: 0, is_set_up, clicks: OnceCell::new(), measures: OnceCell::new() })
    }

    /// The game at its end.
    pub fn whole(&self) -> &Game {
        &self.whole
    }

    /// The game at the present moment.
    pub fn here(&self) -> &Game {
        &self.here
    }

    /// The present moment, on the game's clock.
    pub fn time_ms(&self) -> u32 {
        self.time_ms
    }

    /// Every change to the board, in order.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Whether it began at a position, whose moves are nobody's.
    pub fn is_set_up(&self) -> bool {
        self.is_set_up
    }

    /// Every click that counts, in order.
    pub fn clicks(&self) -> &[Click] {
        self.clicks.get_or_init(|| clicks_of(&self.whole, self.final_layout()))
    }

    /// Those of the board that the game ends with.
    pub fn measures(&self) -> Measures {
        *self.measures.get_or_init(|| Measures::of(self.final_layout()))
    }

    /// The index of the turn that a click made or, if it changed nothing, of the next one.
    pub fn turn_of(&self, click: &Click) -> usize {
        let made = usize::from(click.waste != Some(Waste::NoChange));
        self.turns.partition_point(|turn| turn.event <= click.event) - made
    }

    /// How many clicks lie before the present moment.
    pub fn clicks_done(&self) -> usize {
        self.clicks().partition_point(|click| click.event < self.here.events().len())
    }

    /// How many turns lie before the present moment.
    pub fn turns_done(&self) -> usize {
        self.turns.partition_point(|turn| turn.event < self.here.events().len())
    }

    /// Goes to a time on the game's clock, after all that happened at it.
    pub fn seek_time(&mut self, time_ms: u32) {
        let time_ms = time_ms.min(self.whole.time_ms());
        let now_ms = self.whole.start_ms() + time_ms;
        let events = match self.whole.status() {
            Status::Ready => self.whole.events().len(),
            _ => self.whole.events().partition_point(|event| event.time_ms <= now_ms),
        };
        self.seek(events, time_ms);
    }

    /// Goes to the moment just before a turn or, past the last one, to the end.
    pub fn seek_turn(&mut self, index: usize) {
        match self.turns.get(index) {
            Some(turn) => self.seek(turn.event, turn.time_ms),
            None => self.seek_time(u32::MAX),
        }
    }

    /// Goes to the moment just after a click or, past the last one, to the end.
    pub fn seek_click(&mut self, index: usize) {
        match self.clicks().get(index).copied() {
            Some(click) => self.seek(click.event + 1, click.time_ms),
            None => self.seek_time(u32::MAX),
        }
    }

    fn seek(&mut self, events: usize, time_ms: u32) {
        // Playing from the start takes well under a frame, so nothing is kept for going back.
        if events < self.here.events().len() {
            self.here = Game::blank(self.whole.setup().clone());
        }
        for event in &self.whole.events()[self.here.events().len()..events] {
            self.here.apply(event.clone());
        }
        self.time_ms = time_ms;
    }

    /// Where the pointer is, in cells from the top left corner. A tap or a key puts it on its cell.
    pub fn pointer(&self) -> Option<(f64, f64)> {
        let setup = self.here.setup();
        self.here
            .events()
            .iter()
            .rev()
            .take_while(|event| !matches!(event.action, Action::SetUp(_)))
            .find_map(|event| match event.input()? {
                Input::Mouse(_, point) => {
                    Some([point.x, point.y].map(|at| f64::from(at) / f64::from(setup.cell_pixels)))
                }
                Input::Move(played) => {
                    let (row, col) = setup.grid.row_col(played.cell);
                    Some([col, row].map(|index| index as f64 + 0.5))
                }
                _ => None,
            })
            .map(Into::into)
    }

    /// The mines at the present moment or, before any are laid, those that the game starts with.
    pub fn layout(&self) -> &Layout {
        self.here.layout().or(self.whole.starting_layout()).unwrap_or(self.final_layout())
    }

    /// The flags around the next turn's chord that have no mine under them, once the mines have moved for it.
    pub(super) fn wrong_flags_ahead(&self) -> Vec<Cell> {
        let Some(turn) = self.turns.get(self.turns_done()) else { return Vec::new() };
        let Some(Move { kind: MoveKind::Chord, cell }) = turn.played else { return Vec::new() };
        let layout = match &self.whole.events()[turn.event].action {
            Action::MoveMines(deal, _) => &deal.layout,
            _ => self.layout(),
        };
        let view = self.here.view();
        view.grid().neighbours(cell).filter(|&near| view.tile(near) == Tile::Flag && !layout.is_mine(near)).collect()
    }

    fn final_layout(&self) -> &Layout {
        self.whole.layout().expect("`new` refuses a game without mines")
    }

    /// A new play that goes on from the present moment. It can set no record.
    pub fn branch(&self) -> Game {
        let layout = self.layout();
        // Its player has seen the board, so it is not dealt again, whichever cell is opened first.
        let start = self.whole.first_cell().filter(|&cell| !layout.is_mine(cell));
        let &Setup { cell_pixels, guesses, .. } = self.whole.setup();
        let mut game = Game::blank(Setup { start, cell_pixels, guesses, ..Setup::of_layout(layout, Origin::Replayed) });
        let mut original = Game::blank(self.whole.setup().clone());
        for event @ Event { time_ms, action } in self.here.events() {
            original.apply(event.clone());
            let action = match action {
                Action::Deal(deal) if game.status() == Status::Ready => Action::fixed_deal(deal.layout.clone()),
                other => other.clone(),
            };
            game.apply(Event { time_ms: *time_ms, action });
            // An undo to the start can bring back earlier mines there, while a given board stays.
            let is_back_at_start = event.input() == Some(Input::Undo) && game.status() == Status::Ready;
            if let Some(earlier) = original.layout().filter(|&laid| is_back_at_start && game.layout() != Some(laid)) {
                game.apply_now(Action::fixed_deal(earlier.clone()));
            }
        }
        if game.layout() != Some(layout) {
            game.apply_now(Action::fixed_deal(layout.clone()));
        }
        if game.status() != Status::Ready {
            game.advance_to(self.whole.start_ms() + self.time_ms);
        }
        game.name_play();
        game
    }

    /// The turns that the player waited longest before, with the wait in milliseconds, longest first.
    pub fn longest_pauses(&self, count: usize) -> Vec<(usize, u32)> {
        let waits = self.turns.windows(2).zip(1..).map(|(pair, index)| (index, pair[1].time_ms - pair[0].time_ms));
        let mut waits: Vec<_> = waits.filter(|&(_, wait_ms)| wait_ms > 0).collect();
        waits.sort_unstable_by_key(|&(index, wait_ms)| (std::cmp::Reverse(wait_ms), index));
        waits.truncate(count);
        waits
    }
}
