//! Perfect play where few layouts are left: tries every guess and every answer to it.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::ending::{Bits, Ending};
use crate::budget::{Budget, Spent};
use crate::rules::Cell;

const MOST_FINDINGS: usize = 1 << 16;

/// The guess that wins in the most layouts, and their share.
pub fn solve(ending: &Ending, budget: &mut Budget) -> Result<(Cell, f64), Spent> {
    let slots = (16 * ending.layouts.len()).next_power_of_two().min(MOST_FINDINGS);
    let mut search =
        Search { neighbours: &ending.neighbours, twins: &ending.twins, memo: vec![Finding::default(); slots], budget };
    let (wins, cell) = search.best_guess(&mut ending.layouts.clone(), 0)?;
    Ok((ending.cells[cell], wins as f64 / ending.layouts.len() as f64))
}

/// What is known of a set of layouts.
#[derive(Clone, Copy, Default)]
struct Finding {
    hash: u64,
    /// The most that can be won.
    wins: u32,
    /// Whether that many can be.
    is_exact: bool,
}

/// A count of wins is exact if it is above `to_beat`. Otherwise it is only an upper limit.
struct Search<'a> {
    neighbours: &'a [Bits],
    twins: &'a [(Bits, Bits)],
    /// A newer entry overwrites an older one.
    memo: Vec<Finding>,
    budget: &'a mut Budget,
}

impl Search<'_> {
    /// In how many of these layouts the best play wins.
    fn wins(&mut self, layouts: &mut [Bits], to_beat: usize) -> Result<usize, Spent> {
        if layouts.len() < 2 {
            return Ok(layouts.len());
        }
        self.budget.spend(60 + 10 * layouts.len())?;
        let (mut hash, mut ever_mined, mut always_mined) = (0_u64, 0, Bits::MAX);
        for &layout in &*layouts {
            // A sum, since the layouts come in any order.
            hash = hash.wrapping_add(SplitMix64::seed_from_u64(layout).next_u64());
            (ever_mined, always_mined) = (ever_mined | layout, always_mined & layout);
        }
        let slot = hash as usize & (self.memo.len() - 1);
        let earlier = self.memo[slot];
        if earlier.hash == hash && (earlier.is_exact || earlier.wins as usize <= to_beat) {
            return Ok(earlier.wins as usize);
        }
        // A safe cell that tells layouts apart is always worth opening first.
        let free_look = (0..self.neighbours.len()).find(|&cell| {
            ever_mined >> cell & 1 == 0
                && self.neighbours[cell] & (ever_mined ^ always_mined) != 0
                && self.tells_apart(layouts, cell)
        });
        let wins = match free_look {
            Some(cell) => self.wins_after(layouts, cell, to_beat)?,
            None => self.best_guess(layouts, to_beat)?.0,
        };
        self.memo[slot] = Finding { hash, wins: wins as u32, is_exact: wins > to_beat };
        Ok(wins)
    }

    /// The most wins that a guess can reach, and its cell.
    fn best_guess(&mut self, layouts: &mut [Bits], to_beat: usize) -> Result<(usize, usize), Spent> {
        self.budget.spend(100 + 20 * layouts.len())?;
        let mut varying = layouts.iter().fold(0, |varying, layout| varying | layout ^ layouts[0]);
        let always_mined = layouts[0] & !varying;
        let is_coin_flip = |&&(pair, witnesses): &&(Bits, Bits)| {
            pair & !varying == 0 && witnesses & !always_mined == 0 && layouts.iter().all(|layout| layout & pair != pair)
        };
        // Nothing is gained by putting off a coin flip, so no other guess needs trying.
        if let Some(&(pair, _)) = self.twins.iter().find(is_coin_flip) {
            let cell = pair.trailing_zeros() as usize;
            return Ok((self.wins_after(layouts, cell, to_beat)?, cell));
        }
        let mut mined = [0; Bits::BITS as usize];
        for &layout in &*layouts {
            each_bit(layout & varying).for_each(|cell| mined[cell] += 1);
        }
        let safest = |cells: Bits| each_bit(cells).min_by_key(|&cell| mined[cell]);
        // Betting on any one layout wins in that one.
        let mut best = (to_beat.max(1), safest(varying).unwrap_or(0));
        while let Some(cell) = safest(varying).filter(|&cell| layouts.len() - mined[cell] > best.0) {
            varying ^= 1 << cell;
            if self.tells_apart(layouts, cell) {
                let wins = self.wins_after(layouts, cell, best.0)?;
                if wins > best.0 {
                    best = (wins, cell);
                }
            }
        }
        Ok(best)
    }

    /// The wins after opening a cell.
    fn wins_after(&mut self, layouts: &mut [Bits], cell: usize, to_beat: usize) -> Result<usize, Spent> {
        let around = self.neighbours[cell];
        let mut rest = move_to_front(layouts, |layout| layout >> cell & 1 == 0).0;
        let mut wins = rest.len();
        while let Some(&first) = rest.first().filter(|_| wins > to_beat) {
            self.budget.spend(20 + 3 * rest.len())?;
            let number = (first & around).count_ones();
            let (group, others) = move_to_front(rest, |layout| (layout & around).count_ones() == number);
            let elsewhere = wins - group.len();
            wins = elsewhere + self.wins(group, to_beat.saturating_sub(elsewhere))?;
            rest = others;
        }
        Ok(wins)
    }

    /// Whether the cell can show more than one number.
    fn tells_apart(&self, layouts: &[Bits], cell: usize) -> bool {
        let safe = layouts.iter().filter(|&layout| layout >> cell & 1 == 0);
        let mut numbers = safe.map(|layout| (layout & self.neighbours[cell]).count_ones());
        let first = numbers.next();
        numbers.any(|number| Some(number) != first)
    }
}

fn each_bit(mut bits: Bits) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// The layouts that pass a test, and the others.
fn move_to_front(layouts: &mut [Bits], passes: impl Fn(Bits) -> bool) -> (&mut [Bits], &mut [Bits]) {
    let mut passed = 0;
    for index in 0..layouts.len() {
        layouts.swap(passed, index);
        passed += usize::from(passes(layouts[passed]));
    }
    layouts.split_at_mut(passed)
}
