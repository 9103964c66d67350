//! Keeps two slips of the hand out of the game: a first press beside the marked start, and a flag that began a drag.

use super::{Action, Game, Input, RELEASE_BUTTONS};
use crate::error::Result;
use crate::rules::{Cell, Move, View};

impl Game {
    /// The marked start, while a view of this game has nothing open.
    pub(crate) fn pending_start(&self, view: &View) -> Option<Cell> {
        // A game played on from a replay can be undone to a layout that its start was not marked for.
        let is_safe = |&start: &Cell| self.layout().is_none_or(|layout| !layout.is_mine(start));
        self.setup().start.filter(|_| view.opened() == 0).filter(is_safe)
    }

    /// Turns away a player's input that would open another cell before the marked start. Returns whether it did.
    /// Programs and replays do not ask, so they may still start anywhere.
    pub fn guard_start(&mut self, input: Input) -> bool {
        let Some(start) = self.pending_start(self.view()).filter(|_| !self.status().is_over()) else { return false };
        let targets = self.preview(input).0.map(|played| played.targets(self.view())).unwrap_or_default();
        let misses = targets.iter().any(|&cell| cell != start);
        if misses {
            // The release that was turned away would leave its button held.
            self.enter(RELEASE_BUTTONS);
        }
        misses
    }

    /// Strikes the last event from the log if it marked this cell. Returns whether it did.
    /// Unlike an undo this is no help, and leaves neither a click nor a flag on record.
    ///
    /// # Errors
    /// None that a game's own log can give.
    pub fn retract_flag(&mut self, cell: Cell) -> Result<bool> {
        let marking = Action::Input(Input::Move(Move::flag(cell)));
        if self.events().last().is_none_or(|event| event.action != marking) {
            return Ok(false);
        }
        let mut log = self.log.clone();
        log.events.pop();
        *self = Self::replay(log)?;
        Ok(true)
    }
}
