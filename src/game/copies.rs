//! What a store of many games does with a recording: makes it smaller, and tells how two copies of a play are related.

use super::{Event, Game, Input, Log, PlayId};
use crate::rules::{MouseAction, Move, Status};

impl Game {
    /// A save without the pointer's motion. Its moves, clicks, time and result are the same.
    pub fn save_without_motion(&self) -> Vec<u8> {
        let is_motion = |event: &Event| matches!(event.input(), Some(Input::Mouse(MouseAction::Motion, _)));
        let mut log = self.log.clone();
        log.events.retain(|event| !is_motion(event));
        log.to_bytes()
    }

    /// A save that stops at the first ending, without what was played after an undo.
    pub fn save_to_first_ending(&self) -> Vec<u8> {
        let mut game = Self::blank(self.setup().clone());
        game.log.id = self.log.id;
        for event in self.events() {
            game.apply(event.clone());
            if matches!(game.status(), Status::Won | Status::Lost) {
                return game.save();
            }
        }
        self.save()
    }

    /// Whether this game began with every move and undo of the other, made at the same moments.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.changes().starts_with(&earlier.changes())
    }

    /// A save of this game as a play of its own, for a copy that went another way. Equal copies get equal ids.
    pub fn save_as_another_play(&self) -> Vec<u8> {
        let moves = format!("{} {:?}", self.name().0, self.changes());
        Log { id: Some(PlayId::of_bytes(moves.as_bytes())), ..self.log.clone() }.to_bytes()
    }

    /// The time of each change to the board, with its move's kind and cell. An undo has none.
    fn changes(&self) -> Vec<(u32, Option<(u8, usize)>)> {
        let mut game = Self::blank(self.setup().clone());
        let mut changes = Vec::new();
        for event in self.events() {
            let played = game.apply(event.clone()).map(|outcome| outcome.played);
            if played.is_some() || event.input() == Some(Input::Undo) {
                changes.push((event.time_ms, played.map(|Move { kind, cell }| (kind as u8, cell))));
            }
        }
        changes
    }
}
