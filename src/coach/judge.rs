//! Judges every move of a recorded game.

use std::ops::Range;

use super::{Playback, Review, Verdict};
use crate::budget::Budget;
use crate::rules::{Cell, Status};
use crate::solver::{Gamble, Surroundings, certain, safe_by_two_clues};

/// The most steps spent on one position. The hardest known from real games take a fifth of it.
const COUNT_LIMIT: usize = 100_000_000;

/// The most steps spent on the surroundings of one move.
const NEARBY_LIMIT: usize = 10_000_000;

/// A move that opened cells, judged by the position before it.
#[derive(Debug, Clone, PartialEq)]
pub struct Judgement {
    /// The index of the turn.
    pub turn: usize,
    /// On the whole move.
    pub verdict: Verdict,
    /// The cell clicked or, for a chord that was not proven, the riskiest one that it opened.
    pub cell: Cell,
    /// Its chance of being a mine, unless the verdict is unknown.
    pub probability: Option<f64>,
    /// The chance that the whole move met a mine, unless the verdict is unknown.
    pub risk: Option<f64>,
    /// Whether it was forced although other cells were provably safe.
    pub is_sealed: bool,
    /// For a chord that met a mine, the flags that misled it.
    pub wrong_flags: Vec<Cell>,
}

/// Yields a judgement of each move that opens cells. The first is judged only if it misses a marked start.
#[derive(Debug, Clone)]
pub struct Judge {
    playback: Playback,
    turns: Range<usize>,
    /// A proof holds until a move is taken back, so one count serves many moves.
    known_safe: Vec<bool>,
}

impl Judge {
    /// Judges the moves among these turns. The range may reach past the last.
    pub fn new(playback: Playback, turns: Range<usize>) -> Self {
        let known_safe = vec![false; playback.whole().setup().grid.area()];
        Self { playback, turns, known_safe }
    }

    fn are_known_safe(&self, cells: &[Cell]) -> bool {
        cells.iter().all(|&cell| self.known_safe[cell])
    }

    /// On a large board, learns what is safe around the cells. Returns whether they are.
    fn prove_nearby(&mut self, cells: &[Cell]) -> bool {
        let Some(nearby) = Surroundings::of(self.playback.here().view(), cells[0]) else { return false };
        for cell in safe_by_two_clues(&nearby.position).unwrap_or_default() {
            self.known_safe[nearby.on_board(cell)] = true;
        }
        if !self.are_known_safe(cells) {
            let counted = Budget::full().within(NEARBY_LIMIT, |budget| certain(&nearby.position, budget));
            for (cell, is_mine) in counted.unwrap_or_default() {
                self.known_safe[nearby.on_board(cell)] = !is_mine;
            }
        }
        self.are_known_safe(cells)
    }

    /// Learns what is safe here, as far as is needed, and reviews the cells unless they are.
    fn review(&mut self, cells: &[Cell]) -> Option<Review> {
        if self.are_known_safe(cells) || self.prove_nearby(cells) {
            return None;
        }
        let position = self.playback.here().known_from(self.playback.here().view());
        // A real game's position has no contradiction, so only a limit can make these fail.
        safe_by_two_clues(&position).unwrap_or_default().into_iter().for_each(|cell| self.known_safe[cell] = true);
        if self.are_known_safe(cells) {
            return None;
        }
        let review =
            Budget::full().within(COUNT_LIMIT, |budget| Review::of(Gamble::of(&position, cells, budget).ok(), cells));
        review.safe.iter().for_each(|&cell| self.known_safe[cell] = true);
        (!self.are_known_safe(cells)).then_some(review)
    }
}

impl Iterator for Judge {
    type Item = Judgement;

    fn next(&mut self) -> Option<Judgement> {
        loop {
            let turn = self.turns.next()?;
            let played = self.playback.turns().get(turn)?.played;
            let Some(played) = played else {
                self.known_safe.fill(false);
                continue;
            };
            self.playback.seek_turn(turn);
            let here = self.playback.here();
            let cells = played.targets(here.view());
            let is_first = here.status() == Status::Ready;
            let is_start = is_first && here.setup().start.is_none_or(|start| cells == [start]);
            if cells.is_empty() || is_start {
                continue;
            }
            let review = self.review(&cells);
            if is_first {
                // No number proves a marked start, so mines that move later can land on it.
                self.known_safe.fill(false);
            }
            return Some(match review {
                Some(review) => Judgement {
                    turn,
                    verdict: review.of_move(),
                    cell: review.cell,
                    probability: review.probability,
                    risk: review.risk,
                    is_sealed: review.forced && !review.safe.is_empty(),
                    wrong_flags: self.playback.wrong_flags_ahead(),
                },
                None => Judgement {
                    turn,
                    verdict: Verdict::Proven,
                    cell: played.cell,
                    probability: Some(0.0),
                    risk: Some(0.0),
                    is_sealed: false,
                    wrong_flags: Vec::new(),
                },
            });
        }
    }
}
