//! Playing for callers that can wait for a deal or a ruling. The element cannot, and answers those requests itself.

use super::{Game, Input, Response};
use crate::budget::Budget;
use crate::error::Result;
use crate::generate;
use crate::rules::{Move, Outcome};

impl Game {
    /// Takes a player's input, and deals or rules where it needs that. Returns the move made, if the board changed.
    ///
    /// # Errors
    /// `NoBoard` if the mines could not be laid. The game is then unchanged.
    pub fn input(&mut self, input: Input) -> Result<Option<Outcome>> {
        match self.enter(input) {
            Response::NeedsDeal(first) => {
                let deal = generate::deal(self.setup(), first, &mut Budget::full())?;
                assert!(self.lay(deal), "a deal made for a game fits it");
                self.input(input)
            }
            Response::NeedsRuling(played) => {
                assert!(self.accept(self.rule_on(played, &mut Budget::full())), "a ruling made for a game fits it");
                self.input(input)
            }
            Response::Moved(outcome) => Ok(Some(outcome)),
            Response::Ignored | Response::Logged => Ok(None),
        }
    }

    /// Plays a program's move. One that the rules ignore leaves no trace.
    ///
    /// # Errors
    /// As for [`Self::input`].
    pub fn play(&mut self, played: Move) -> Result<Option<Outcome>> {
        if self.has_effect(played) { self.input(Input::Move(played)) } else { Ok(None) }
    }
}
