//! Games that begin at a position: one from a file, or one whose own log has grown too long to be loaded again.

use super::Game;
use super::log::{Action, Aid, GuessOutcome, Input, MAX_DEALT_CELLS, MAX_EVENTS, MAX_UNDONE_CELLS, Past, Setting};
use crate::rules::{Cell, Move, Tile};

impl Game {
    /// Brings a covered board to these tiles, by moves that are nobody's. End them with an [`Action::SetUp`].
    pub(crate) fn arrange(&mut self, tile: &dyn Fn(Cell) -> Tile, first: Option<Cell>) {
        let grid = self.setup().grid;
        let play = |game: &mut Self, played| game.apply_now(Action::Input(Input::Move(played)));
        // Flags come first: none can be set after a win, and they keep a flood out of cells that it had passed by.
        for cell in grid.cells().filter(|&cell| !tile(cell).is_open()) {
            if tile(cell) != Tile::Covered || grid.neighbours(cell).any(|near| tile(near) == Tile::Open(0)) {
                play(self, Move::flag(cell));
            }
        }
        for cell in first.into_iter().chain(grid.cells()) {
            if tile(cell).is_open() && self.view().tile(cell).can_open() {
                play(self, Move::reveal(cell));
            }
        }
        for cell in grid.cells().filter(|&cell| tile(cell).can_open()) {
            while self.view().tile(cell) != tile(cell) && play(self, Move::flag(cell)).is_some() {}
        }
    }

    /// Whether a few more inputs could take the log past what [`Self::load`] accepts.
    pub(super) fn is_near_a_limit(&self) -> bool {
        let is_near = |used: usize, limit: usize| used > limit - limit / 100;
        is_near(self.events().len(), MAX_EVENTS)
            || is_near(self.undone_cells, MAX_UNDONE_CELLS)
            || is_near(self.dealt_cells, MAX_DEALT_CELLS)
    }

    /// The same unfinished game, with its time, clicks and aids, but without the moves that led here.
    pub(super) fn condensed(&self) -> Self {
        let mut game = Self::blank(self.setup().clone());
        game.log.id = self.log.id;
        game.log.now_ms = self.start_ms();
        match (self.deals.starting(), self.deals.latest()) {
            (Some(starting), Some(latest)) if self.forgiven() > 0 => {
                game.apply_now(Action::Deal(starting.clone()));
                game.apply_now(Action::MoveMines(latest.clone(), GuessOutcome::Forgiven))
            }
            (_, latest) => latest.and_then(|deal| game.apply_now(Action::Deal(deal.clone()))),
        };
        game.apply_now(Action::Input(Input::Set(Setting::QuestionMarks, true)));
        game.arrange(&|cell| self.view().tile(cell), self.first_cell());
        game.log.now_ms = self.now_ms();
        let past =
            Past { clicks: self.clicks(), endings: self.endings, flagged: self.flagged, forgiven: self.forgiven() };
        game.apply_now(Action::SetUp(Box::new(past)));
        game.enter(Input::Set(Setting::QuestionMarks, self.question_marks));
        game.enter(Input::Set(Setting::ClickChords, self.mouse.click_chords));
        game.enter(Input::Set(Setting::FlagChords, self.flag_chords));
        for aid in Aid::ALL {
            if self.used(aid) {
                game.enter(Input::Aid(aid));
            }
        }
        game
    }
}
