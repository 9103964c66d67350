//! Games that come from a file or a lesson, and not from options.

use super::Game;
use crate::rules::{Cell, Guesses, Layout, Origin, Setup};

impl Game {
    /// A fresh game on a known board, under the plain rules.
    pub(crate) fn on_board(layout: Layout, origin: Origin, start: Option<Cell>) -> Self {
        Self::on_layout(Setup { start, ..Setup::of_layout(&layout, origin) }, layout)
    }

    /// For another program's replay, which names its rule but holds only the last layout. Later moves follow the rule.
    pub(crate) fn adopt_rule(&mut self, guesses: Guesses) {
        self.log.setup.guesses = guesses;
    }
}
