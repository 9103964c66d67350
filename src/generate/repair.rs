//! Moves mines where logic is stuck, so that it can go on.
//!
//! Swapping two unsettled cells never spoils an earlier one- or two-clue proof: the cells that such a
//! proof leaves unsettled count alike for both its clues. So one pass can mend a whole board.

use super::field::{Field, PaddedCell};
use crate::budget::{Budget, Spent};
use crate::rng::Rng;

/// How many partners a swap chooses from. More would be slower, and fewer would let mines clump.
const CANDIDATES: usize = 12;
/// The impatience from which every stuck clue is emptied. That always makes way, but packs the mines together.
const ALWAYS_EMPTY: usize = 64;
const STEPS_PER_SWAP: usize = 700;

const SAFE: usize = 0;
const MINE: usize = 1;

pub struct Repair<'a> {
    field: &'a mut Field,
    rng: &'a mut Rng,
    /// The unsettled safe cells and mines, among stale entries that are dropped when drawn.
    pools: [Vec<PaddedCell>; 2],
    /// For each kind, how many of the settled cells are known not to be on the frontier.
    behind_frontier: [usize; 2],
    /// How many more pairs of mines touch than on the board as it was drawn.
    clumping: &'a mut isize,
}

impl<'a> Repair<'a> {
    pub fn new(field: &'a mut Field, rng: &'a mut Rng, clumping: &'a mut isize) -> Self {
        let mut pools = [Vec::new(), Vec::new()];
        for spot in 0..field.span() {
            if field.is_unsettled(spot) {
                pools[usize::from(field.is_mine(spot))].push(spot);
            }
        }
        Self { field, rng, pools, behind_frontier: [0; 2], clumping }
    }

    /// Takes a stuck field to its end, or returns false. Only a fresh solve proves the result.
    pub fn finish(&mut self, pass: usize, budget: &mut Budget) -> Result<bool, Spent> {
        // Always digging at a wall can move one mine back and forth for good.
        let digs_anywhere = pass % 4 == 3;
        // A large board can afford fewer passes.
        let impatience = pass * (1 + self.field.span() / 4096);
        while !self.field.deduce() {
            budget.spend(STEPS_PER_SWAP)?;
            let must_empty = self.rng.below(ALWAYS_EMPTY) < impatience;
            // The oldest clue goes first, so that pockets are mended while there are still cells to swap with.
            if self.oldest_on_frontier(SAFE).is_some_and(|clue| self.simplify(clue, must_empty)) {
                continue;
            }
            let wall = self.oldest_on_frontier(MINE).filter(|_| !digs_anywhere);
            let Some(mine) = wall.or_else(|| self.any_marked_mine()) else { return Ok(false) };
            self.dig(mine);
        }
        Ok(true)
    }

    /// The first settled cell of one kind that touches an unsettled cell.
    fn oldest_on_frontier(&mut self, kind: usize) -> Option<PaddedCell> {
        loop {
            let spot = *self.field.settled.get(self.behind_frontier[kind])?;
            if usize::from(self.field.is_mine(spot)) == kind && self.field.window(spot) != [0, 0] {
                return Some(spot);
            }
            self.behind_frontier[kind] += 1;
        }
    }

    fn any_marked_mine(&mut self) -> Option<PaddedCell> {
        let settled = &self.field.settled;
        let from = self.rng.below(settled.len());
        (from..from + settled.len()).map(|index| settled[index % settled.len()]).find(|&spot| self.field.is_mine(spot))
    }

    /// Takes a clue one swap nearer to having only mines or only safe cells left, if it can get there.
    fn simplify(&mut self, clue: PaddedCell, must_empty: bool) -> bool {
        let window = self.field.window(clue);
        let inside = [window[SAFE].count_ones() as usize, window[MINE].count_ones() as usize];
        let preferred = usize::from(must_empty || inside[MINE] < inside[SAFE] + self.rng.below(2));
        for leaving in [preferred, 1 - preferred] {
            let coming = 1 - leaving;
            if self.field.unsettled[coming] - inside[coming] >= inside[leaving] {
                let spot = self.field.first_in(clue, window[leaving]);
                self.flip(spot);
                let partner = self.partner(coming, clue);
                self.flip(partner);
                return true;
            }
        }
        false
    }

    /// The way out of a dead end: moves a marked mine to an unsettled cell. This may spoil earlier proofs.
    fn dig(&mut self, spot: PaddedCell) {
        *self.clumping = self.clumping_after_flip(spot);
        self.field.dig(spot);
        // The margin's corner is no cell's neighbour, so this rules out none.
        let partner = self.partner(SAFE, 0);
        self.flip(partner);
    }

    /// An unsettled cell of one kind that does not touch `clue`. There must be one.
    fn partner(&mut self, kind: usize, clue: PaddedCell) -> PaddedCell {
        let (mut best, mut least) = (0, usize::MAX);
        let mut tried = 0;
        while tried < CANDIDATES {
            let index = self.rng.below(self.pools[kind].len());
            let spot = self.pools[kind][index];
            let stride = self.field.stride;
            if !self.field.is_unsettled(spot) || usize::from(self.field.is_mine(spot)) != kind {
                self.pools[kind].swap_remove(index);
            } else if spot.abs_diff(clue) > 1 && spot.abs_diff(clue).abs_diff(stride) > 1 {
                tried += 1;
                let drift = self.clumping_after_flip(spot).unsigned_abs();
                if drift < least {
                    (best, least) = (spot, drift);
                }
            }
        }
        best
    }

    fn clumping_after_flip(&self, spot: PaddedCell) -> isize {
        let touching = isize::from(self.field.number(spot));
        *self.clumping + if self.field.is_mine(spot) { -touching } else { touching }
    }

    fn flip(&mut self, spot: PaddedCell) {
        *self.clumping = self.clumping_after_flip(spot);
        self.field.flip(spot);
        self.pools[usize::from(self.field.is_mine(spot))].push(spot);
    }
}
