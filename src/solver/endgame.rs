//! Perfect play where few layouts are left: tries every guess and every answer to it.

use super::big_float::BigFloat;
use super::clue::Clue;
use super::count::Odds;
use super::failure::Result;
use super::position::{Known, Position};
use crate::budget::{Budget, Spent};
use crate::rules::Cell;

const MAX_LAYOUTS: usize = 2000;
const MEMO_BITS: u32 = 14;

/// Some of the unknown cells, one bit each: a layout's mines, or a cell's neighbours.
type Bits = u64;

/// The guess that wins in the most layouts, or `None` if there are too many to search.
pub fn best_move(known: &Position, clues: &[Clue], odds: &Odds, budget: &mut Budget) -> Result<Option<Cell>> {
    let unknown = known.grid.cells().filter(|&cell| known.is_unknown(cell));
    if odds.layouts.over(BigFloat::whole(MAX_LAYOUTS)) > 1.0 || unknown.clone().count() > Bits::BITS as usize {
        return Ok(None);
    }
    // Clue by clue, so that the listing meets a wrong choice early.
    let mut cells: Vec<Cell> = Vec::new();
    for cell in clues.iter().flat_map(|clue| clue.cells.each()).chain(unknown) {
        if !cells.contains(&cell) {
            cells.push(cell);
        }
    }
    let around = |centre: Cell| {
        let bit = |near| cells.iter().position(|&cell| cell == near).map_or(0, |index| 1 << index);
        known.grid.neighbours(centre).fold(0, |bits: Bits, near| bits | bit(near))
    };
    let mut sums: Vec<(Bits, u32)> = clues.iter().map(|clue| (around(clue.at), clue.need as u32)).collect();
    let all = Bits::MAX >> (Bits::BITS as usize - cells.len());
    sums.push((all, (known.mines - known.cells.iter().filter(|&&cell| cell == Known::Mine).count()) as u32));

    let mut layouts = Vec::new();
    list_layouts(&sums, 0, all, &mut layouts, budget)?;
    let neighbours = cells.iter().map(|&cell| around(cell)).collect();
    let mut search = Search { neighbours, memo: vec![(0, 0); 1 << MEMO_BITS], budget };
    Ok(Some(cells[search.best_guess(&layouts)?.1]))
}

fn list_layouts(
    sums: &[(Bits, u32)],
    mines: Bits,
    undecided: Bits,
    layouts: &mut Vec<Bits>,
    budget: &mut Budget,
) -> Result<(), Spent> {
    budget.spend(2 * sums.len())?;
    if sums
        .iter()
        .any(|&(cells, sum)| (mines & cells).count_ones() > sum || ((mines | undecided) & cells).count_ones() < sum)
    {
        return Ok(());
    }
    if undecided == 0 {
        layouts.push(mines);
        return Ok(());
    }
    let next = 1 << undecided.trailing_zeros();
    list_layouts(sums, mines, undecided ^ next, layouts, budget)?;
    list_layouts(sums, mines | next, undecided ^ next, layouts, budget)
}

struct Search<'a> {
    neighbours: Vec<Bits>,
    /// Wins by a hash of the layouts. A newer entry overwrites an older one.
    memo: Vec<(u64, usize)>,
    budget: &'a mut Budget,
}

impl Search<'_> {
    /// In how many of these layouts the best play wins.
    fn wins(&mut self, layouts: &[Bits]) -> Result<usize, Spent> {
        if layouts.len() < 2 {
            return Ok(layouts.len());
        }
        self.budget.spend(100 + 20 * layouts.len())?;
        let (mut hash, mut ever_mined, mut always_mined) = (0_u64, 0, Bits::MAX);
        for &layout in layouts {
            hash = (hash.rotate_left(23) ^ layout).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            (ever_mined, always_mined) = (ever_mined | layout, always_mined & layout);
        }
        let slot = (hash >> (64 - MEMO_BITS)) as usize;
        if self.memo[slot].0 == hash {
            return Ok(self.memo[slot].1);
        }
        // A safe cell that tells layouts apart is always worth opening first.
        let free_look = (0..self.neighbours.len()).find(|&cell| {
            ever_mined >> cell & 1 == 0
                && self.neighbours[cell] & (ever_mined ^ always_mined) != 0
                && self.numbers(layouts, cell).count_ones() > 1
        });
        let wins = match free_look {
            Some(cell) => self.wins_after(layouts, cell, layouts.len(), 0)?,
            None => self.best_guess(layouts)?.0,
        };
        self.memo[slot] = (hash, wins);
        Ok(wins)
    }

    /// The most wins that a guess can reach, and its cell.
    fn best_guess(&mut self, layouts: &[Bits]) -> Result<(usize, usize), Spent> {
        self.budget.spend(self.neighbours.len() * (5 + layouts.len()))?;
        let count_safe = |cell: usize| layouts.iter().filter(|&&layout| layout >> cell & 1 == 0).count();
        let mut survivors: Vec<usize> =
            (0..self.neighbours.len()).map(|cell| count_safe(cell) % layouts.len()).collect();
        let safest = |survivors: &[usize]| {
            (0..survivors.len()).fold(0, |best, cell| if survivors[cell] > survivors[best] { cell } else { best })
        };
        // Betting on any one layout wins in that one.
        let mut best = (1, safest(&survivors));
        loop {
            let cell = safest(&survivors);
            let alive = std::mem::take(&mut survivors[cell]);
            if alive <= best.0 {
                return Ok(best);
            }
            if self.numbers(layouts, cell).count_ones() > 1 {
                let wins = self.wins_after(layouts, cell, alive, best.0)?;
                if wins > best.0 {
                    best = (wins, cell);
                }
            }
        }
    }

    /// The wins after opening a cell that is safe in `alive` layouts. It stops once it cannot beat `to_beat`.
    fn wins_after(&mut self, layouts: &[Bits], cell: usize, mut alive: usize, to_beat: usize) -> Result<usize, Spent> {
        let (mut numbers, mut group) = (self.numbers(layouts, cell), Vec::with_capacity(alive));
        while numbers != 0 && alive > to_beat {
            self.budget.spend(30 + 3 * layouts.len())?;
            let number = 1 << numbers.trailing_zeros();
            numbers ^= number;
            group.clear();
            group.extend(layouts.iter().filter(|&&layout| self.shows(layout, cell) == number));
            alive -= group.len() - self.wins(&group)?;
        }
        Ok(alive)
    }

    /// A bit for each number that the cell can show.
    fn numbers(&self, layouts: &[Bits], cell: usize) -> u32 {
        layouts.iter().fold(0, |numbers, &layout| numbers | self.shows(layout, cell))
    }

    /// The bit of the number that the cell shows, or 0 for a mine.
    #[inline(always)]
    fn shows(&self, layout: Bits, cell: usize) -> u32 {
        (!(layout >> cell) as u32 & 1) << (layout & self.neighbours[cell]).count_ones()
    }
}
