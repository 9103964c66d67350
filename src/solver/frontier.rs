//! The unknown cells that clues touch, and a good order in which to count them.

use super::clue::{Clue, ShortList};
use crate::budget::{Budget, Spent};

/// Cells that touch the same clues, and so are interchangeable.
#[derive(Debug, Clone, Copy, Default)]
pub struct Group {
    pub cells: ShortList,
    pub clues: ShortList,
}

/// Clues and groups, each knowing the other.
pub struct Frontier<'a> {
    pub clues: &'a [Clue],
    pub groups: Vec<Group>,
    groups_of: Vec<ShortList>,
}

/// The most clues that may be begun and unfinished at once: a count's key has four bits for each.
pub const MAX_OPEN_CLUES: usize = 32;

impl<'a> Frontier<'a> {
    pub fn new(clues: &'a [Clue], area: usize) -> Self {
        let mut index_after = vec![0_u16; area];
        let mut singles: Vec<Group> = Vec::with_capacity(3 * clues.len());
        for (index, clue) in clues.iter().enumerate() {
            for cell in clue.cells.each() {
                if index_after[cell] == 0 {
                    let mut single = Group::default();
                    single.cells.push(cell);
                    singles.push(single);
                    index_after[cell] = singles.len() as u16;
                }
                singles[usize::from(index_after[cell]) - 1].clues.push(index);
            }
        }
        let mut groups: Vec<Group> = Vec::with_capacity(singles.len());
        let mut groups_of = vec![ShortList::default(); clues.len()];
        for single in &singles {
            let twin = groups_of[single.clues[0] as usize].each().find(|&group| groups[group].clues == single.clues);
            if let Some(twin) = twin {
                groups[twin].cells.push(single.cells[0] as usize);
            } else {
                single.clues.each().for_each(|clue| groups_of[clue].push(groups.len()));
                groups.push(*single);
            }
        }
        Self { clues, groups, groups_of }
    }

    /// The groups of each set of connected clues, in an order that keeps few clues unfinished.
    pub fn sweeps(&self, budget: &mut Budget) -> Result<Vec<Vec<usize>>, Spent> {
        let mut planner = Planner {
            frontier: self,
            swept: vec![false; self.groups.len()],
            unswept: self.groups_of.iter().map(|groups| groups.len() as u8).collect(),
            open: Vec::with_capacity(MAX_OPEN_CLUES),
        };
        let mut sweeps = Vec::new();
        for first in 0..self.groups.len() {
            if !planner.swept[first] {
                sweeps.push(planner.best_sweep(first, budget)?);
            }
        }
        Ok(sweeps)
    }
}

struct Planner<'a> {
    frontier: &'a Frontier<'a>,
    swept: Vec<bool>,
    /// For each clue, how many of its groups are still to come.
    unswept: Vec<u8>,
    open: Vec<usize>,
}

impl Planner<'_> {
    /// Tries more starting points for as long as planning is cheap beside the count that it saves.
    fn best_sweep(&mut self, first: usize, budget: &mut Budget) -> Result<Vec<usize>, Spent> {
        const MOST_TRIES: usize = 48;
        let (mut best, mut best_cost) = self.sweep(first, budget)?;
        let starts = best.clone();
        let most_tries = MOST_TRIES.min(starts.len()).min(20_000 / starts.len());
        for tries in 1..most_tries {
            if best_cost < (tries * starts.len() * 60) as f64 {
                break;
            }
            for &group in &starts {
                self.swept[group] = false;
                self.frontier.groups[group].clues.each().for_each(|clue| self.unswept[clue] += 1);
            }
            // Steps of the golden ratio spread any number of tries evenly, starting at the far end.
            let start = starts[starts.len() - 1 - (tries - 1) * (starts.len() * 618 / 1000) % starts.len()];
            let (order, cost) = self.sweep(start, budget)?;
            if cost < best_cost {
                (best, best_cost) = (order, cost);
            }
        }
        Ok(best)
    }

    /// A greedy order from one group, and an estimate of the states that counting in it would make.
    fn sweep(&mut self, mut group: usize, budget: &mut Budget) -> Result<(Vec<usize>, f64), Spent> {
        let frontier = self.frontier;
        let (mut order, mut cost) = (Vec::with_capacity(16), 0.0);
        loop {
            order.push(group);
            self.swept[group] = true;
            for clue in frontier.groups[group].clues.each() {
                if self.is_unbegun(clue) {
                    self.open.push(clue);
                }
                self.unswept[clue] -= 1;
            }
            let unswept = &self.unswept;
            self.open.retain(|&clue| unswept[clue] > 0);
            budget.spend(60 + 50 * self.open.len())?;
            cost += (1_u64 << self.open.len().min(63)) as f64;

            // Go on with the clue that can be finished while beginning the fewest others.
            let mut best = (usize::MAX, None);
            for &clue in &self.open {
                let (begun, next) = self.cost_to_finish(clue);
                if begun < best.0 {
                    best = (begun, Some(next));
                }
                if begun == 0 {
                    break;
                }
            }
            let Some(next) = best.1 else { return Ok((order, cost)) };
            group = next;
        }
    }

    #[inline(always)]
    fn is_unbegun(&self, clue: usize) -> bool {
        usize::from(self.unswept[clue]) == self.frontier.groups_of[clue].len()
    }

    /// How many clues its remaining groups would begin, and the group that begins the fewest.
    fn cost_to_finish(&self, clue: usize) -> (usize, usize) {
        // Two clues can share a bit, which at worst gives a slightly slower order.
        let (mut begun, mut easiest) = (0_u64, (u32::MAX, 0));
        for group in self.frontier.groups_of[clue].each() {
            if self.swept[group] {
                continue;
            }
            let mut bits = 0_u64;
            for other in self.frontier.groups[group].clues.each() {
                bits |= u64::from(self.is_unbegun(other)) << (other % 64);
            }
            begun |= bits;
            if bits.count_ones() < easiest.0 {
                easiest = (bits.count_ones(), group);
            }
        }
        (begun.count_ones() as usize, easiest.1)
    }
}
