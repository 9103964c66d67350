//! A file's game as an entry of a history: what it counts as, and what makes two files the same game.

use super::{Conditions, Contents, File, Format};
use crate::game::{Aid, Facts, Game, PlayId, Standing};
use crate::rules::{Cell, Guesses, Origin};

impl File {
    /// Its game, if that was played to a win or a loss.
    pub fn finished_game(&self) -> Option<&Game> {
        match &self.contents {
            Contents::Replay(game) if game.status().is_over() => Some(game),
            _ => None,
        }
    }

    /// How its finished game was played where it was recorded. To us, every board in a file is a known one.
    pub fn facts(&self) -> Option<Facts> {
        let game = self.finished_game()?;
        let setup = game.setup();
        let (origin, no_guess) = match self.conditions {
            _ if self.format == Format::Save => (setup.origin, setup.no_guess),
            Conditions::KnownBoard => (Origin::Replayed, false),
            // Rules that we lack, so the game is not to be compared with classic ones.
            Conditions::Other if self.guesses() == Guesses::Luck => (Origin::Replayed, false),
            conditions => (Origin::Random, conditions == Conditions::NoGuess),
        };
        Some(Facts {
            origin,
            level: setup.level(),
            no_guess,
            logic: setup.logic,
            guesses: self.guesses(),
            assisted: self.conditions == Conditions::Help || game.is_assisted(),
            paused: self.conditions == Conditions::Pause || game.used(Aid::Pause),
            restarted: false,
            bbbv: game.bbbv().map(|bbbv| bbbv.total),
        })
    }

    /// Gives the save of an imported game the [`Self::facts`] of the file that it was made from.
    pub fn restore_facts(&mut self, facts: Facts) {
        self.set_conditions(facts.guesses, facts.no_guess, Standing::of(facts).no_record);
    }
}

impl Game {
    /// Names a game by what every format keeps of it: its mines, its time and the moves that opened cells.
    pub fn fingerprint(&self) -> PlayId {
        let mut bytes = self.layout().map(|layout| layout.to_bitmap()).unwrap_or_default();
        bytes.extend(self.time_ms().to_be_bytes());
        let fatal = self.fatal_move().map(|played| played.cell);
        for cell in self.opening_moves().into_iter().chain(fatal) {
            bytes.extend((cell as u32).to_be_bytes());
        }
        PlayId::of_bytes(&bytes)
    }

    /// The cell of each move that opened a safe cell, but for those that were undone.
    fn opening_moves(&self) -> Vec<Cell> {
        let mut game = Self::blank(self.setup().clone());
        let mut moves: Vec<(Cell, usize)> = Vec::new();
        for event in self.events() {
            let before = game.view().opened();
            let outcome = game.apply(event.clone());
            let opened = game.view().opened();
            match outcome {
                Some(outcome) if opened > before => moves.push((outcome.played.cell, opened)),
                _ if opened < before => moves.retain(|&(_, reached)| reached <= opened),
                _ => {}
            }
        }
        moves.into_iter().map(|(cell, _)| cell).collect()
    }
}
