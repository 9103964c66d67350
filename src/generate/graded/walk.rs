//! A Metropolis walk among the boards that need no guess, one mine at a time.
//!
//! A move is as likely as its reverse, and only the distance decides whether it is kept. So the walk favours no
//! board over another at the same distance, and the longer it runs, the more evenly it draws.

use super::super::no_guess::Search;
use super::judge::{Distance, Judge};
use crate::budget::{Budget, Spent};

/// The odds against keeping a move that loses a stall. Such moves lead out of dead ends.
const ODDS_AGAINST_RETREAT: usize = 500;
const MIXING_MOVES_PER_MINE: usize = 80;

pub struct Walk<'a> {
    pub search: &'a mut Search,
    pub judge: &'a mut Judge,
    /// That of the search's current board.
    pub distance: Distance,
}

impl Walk<'_> {
    pub fn reach_the_grade(&mut self, budget: &mut Budget) -> Result<(), Spent> {
        while self.distance != Distance::NONE {
            self.try_a_move(budget)?;
        }
        Ok(())
    }

    /// Walks on within the grade. The first board reached is at its rim, one move from an easier one.
    pub fn mix(&mut self, effort: usize, budget: &mut Budget) -> Result<(), Spent> {
        let moves = MIXING_MOVES_PER_MINE * self.search.mines;
        // The board has its grade wherever the effort runs out.
        budget.within(effort, |budget| (0..moves).try_for_each(|_| self.try_a_move(budget)).ok());
        budget.spend(0)
    }

    fn try_a_move(&mut self, budget: &mut Budget) -> Result<(), Spent> {
        let Search { rng, allowed, mines, .. } = &mut *self.search;
        let (from, to) = (rng.below(*mines), *mines + rng.below(allowed.len() - *mines));
        allowed.swap(from, to);
        let judged = self.judge.distance(self.search, budget);
        match judged {
            Ok(Some(distance)) if self.keeps(distance) => self.distance = distance,
            _ => self.search.allowed.swap(from, to),
        }
        judged.map(drop)
    }

    fn keeps(&mut self, next: Distance) -> bool {
        let mut retreats = self.distance.0..next.0;
        retreats.all(|from| Distance(from) != Distance::NONE && self.search.rng.below(ODDS_AGAINST_RETREAT) == 0)
    }
}
