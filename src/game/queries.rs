//! What a game tells of itself. Nothing here changes it.

use std::ops::Range;

use super::{Aid, Event, Game, PlayId};
use crate::generate::Generator;
use crate::rules::{Bbbv, Board, Cell, Clicks, Layout, Move, Setup, Status, View};

impl Game {
    /// The validated options.
    pub fn setup(&self) -> &Setup {
        &self.log.setup
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    /// What the player sees.
    pub fn view(&self) -> &View {
        self.board.view()
    }

    /// From the first row that the last move changed to the last.
    pub fn last_changed_rows(&self) -> Range<usize> {
        self.board.last_changed_rows()
    }

    /// How far the game has come.
    pub fn status(&self) -> Status {
        self.board.status()
    }

    /// The mines, once they are laid.
    pub fn layout(&self) -> Option<&Layout> {
        self.deals.latest().map(|deal| &deal.layout)
    }

    /// The mines as they were first laid, before any moved.
    pub fn starting_layout(&self) -> Option<&Layout> {
        self.deals.starting().map(|deal| &deal.layout)
    }

    /// How the starting mines were laid, once they are.
    pub fn generator(&self) -> Option<Generator> {
        self.deals.latest().map(|deal| deal.generator)
    }

    /// The cell that was opened first or, before that, the one marked as the start.
    pub fn first_cell(&self) -> Option<Cell> {
        self.first_reveal.map(|first| first.cell).or(self.setup().start)
    }

    /// The move that lost the game.
    pub(crate) fn fatal_move(&self) -> Option<Move> {
        self.last_move.filter(|_| self.status() == Status::Lost)
    }

    /// Everything that has happened.
    pub fn events(&self) -> &[Event] {
        &self.log.events
    }

    /// The present, on the events' timeline.
    pub fn now_ms(&self) -> u32 {
        self.log.now_ms
    }

    /// The game's clock, which runs from the first reveal to the end.
    pub fn time_ms(&self) -> u32 {
        let end = if self.status().is_over() { self.last_move_ms } else { self.now_ms() };
        if self.first_reveal.is_some() { end - self.start_ms() } else { 0 }
    }

    /// When the clock started, on the events' timeline. Until it has, the present.
    pub(crate) fn start_ms(&self) -> u32 {
        self.first_reveal.map_or(self.now_ms(), |first| first.time_ms)
    }

    /// What the game's clock showed at a moment of the events' timeline.
    pub fn clock_at(&self, moment_ms: u32) -> u32 {
        moment_ms.saturating_sub(self.start_ms()).min(self.time_ms())
    }

    /// The clicks so far.
    pub fn clicks(&self) -> Clicks {
        self.mouse.clicks
    }

    /// The board's 3BV, once the mines are laid.
    pub fn bbbv(&self) -> Option<Bbbv> {
        self.layout().map(|layout| Bbbv::measure(layout, self.view()))
    }

    /// The cells that held mouse buttons press down.
    pub fn pressed(&self) -> Vec<Cell> {
        self.mouse.pressed(self.view())
    }

    /// Whether this aid was used.
    pub fn used(&self, aid: Aid) -> bool {
        self.aids & 1 << aid as u8 != 0
    }

    /// Whether a flag was ever placed, even if it is gone again.
    pub fn was_flagged(&self) -> bool {
        self.flagged
    }

    /// Whether a hint, the odds, an undo or a flag chord was used.
    pub fn is_assisted(&self) -> bool {
        [Aid::Hint, Aid::Odds, Aid::Undo, Aid::FlagChord].into_iter().any(|aid| self.used(aid))
    }

    /// Names this play, once it has begun.
    pub fn id(&self) -> Option<PlayId> {
        self.log.id
    }

    /// The id or, while the game has only flags, a name that its copies share until then.
    pub fn name(&self) -> PlayId {
        self.id().unwrap_or_else(|| self.board_name())
    }

    /// What this game was called before its first reveal. Every play of one link, day or seed shares it.
    pub fn board_name(&self) -> PlayId {
        let grid = self.setup().grid;
        let given = self.starting_layout().filter(|_| self.generator() == Some(Generator::Fixed));
        PlayId::new(self.setup(), given, &[grid.rows() as u8, grid.cols() as u8])
    }

    /// How often the game has ended: more than once if an ending was undone.
    pub fn endings(&self) -> usize {
        self.endings
    }
}
