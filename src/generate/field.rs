//! A board under test, played by one- and two-clue logic.
//!
//! Each spot keeps the 3 x 3 window around it as two bit sets: the unsettled mines and the unsettled
//! safe cells. Every rule is then a test on bits, and holds exactly when a player's arithmetic would.

use crate::rules::{Cell, Grid};
use crate::solver::{Known, Position};

/// A cell's index on the grid with a margin of two, which spares every test for an edge.
pub type PaddedCell = usize;

/// A window has a byte a row: mines in bits 0 to 2, and safe cells in bits 4 to 6.
const WINDOW: u32 = 0x07_07_07;
const MINE_BIT: u32 = 0x01;
const SAFE_BIT: u32 = 0x10;
/// The shift to a window's middle.
const MIDDLE: usize = 9;

const MINE: u32 = 1 << 24;
const OPEN: u32 = 1 << 25;
const IN_CHANGED: u32 = 1 << 26;
const IN_UNPAIRED: u32 = 1 << 27;

pub struct Field {
    pub grid: Grid,
    pub stride: usize,
    /// Without pairs, a repair makes a board that single clues clear.
    pub tries_pairs: bool,
    /// Windows and flags. Compiled for size, indexing a `Vec` is a call, and indexing a slice is not.
    spots: Box<[u32]>,
    /// `spots` with no mines and nothing settled.
    blank: Box<[u32]>,
    /// How many safe cells and how many mines are unsettled.
    pub unsettled: [usize; 2],
    /// In the order of their proofs.
    pub settled: Vec<PaddedCell>,
    /// Clues to try alone.
    changed: Changed,
    /// Clues to try with the clues around them.
    unpaired: Vec<PaddedCell>,
}

/// A stack of open spots, each at most once.
struct Changed {
    spots: Box<[PaddedCell]>,
    len: usize,
}

impl Changed {
    /// Takes the spot if it is open and not here yet. That is a toss-up, so it does not branch.
    #[inline(always)]
    fn offer(&mut self, spot: PaddedCell, flags: &mut u32) {
        let is_new = *flags & (OPEN | IN_CHANGED) == OPEN;
        *flags |= u32::from(is_new) * IN_CHANGED;
        self.spots[self.len] = spot;
        self.len += usize::from(is_new);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<PaddedCell> {
        self.len = self.len.checked_sub(1)?;
        Some(self.spots[self.len])
    }
}

impl Field {
    pub fn new(grid: Grid) -> Self {
        let stride = grid.cols() + 2;
        let span = (grid.rows() + 4) * stride + 4;
        let mut field = Self {
            grid,
            stride,
            tries_pairs: true,
            spots: vec![0; span].into(),
            blank: Box::default(),
            unsettled: [0; 2],
            settled: Vec::new(),
            changed: Changed { spots: vec![0; span].into(), len: 0 },
            unpaired: Vec::new(),
        };
        for cell in grid.cells() {
            field.toggle(field.spot(cell), SAFE_BIT);
        }
        field.blank = field.spots.clone();
        field
    }

    /// The number of spots, margin included.
    pub fn span(&self) -> usize {
        self.spots.len()
    }

    pub fn spot(&self, cell: Cell) -> PaddedCell {
        cell + 2 * (cell / self.grid.cols() + self.stride + 1)
    }

    /// Lays the mines afresh and opens the first click. Returns whether its flood alone wins.
    pub fn start(&mut self, mines: &[PaddedCell], first: PaddedCell) -> bool {
        self.spots.copy_from_slice(&self.blank);
        self.unsettled = [self.grid.area(), 0];
        self.settled.clear();
        self.changed.len = 0;
        self.unpaired.clear();
        for &mine in mines {
            self.flip(mine);
        }
        self.settle(first);
        self.try_alone(false);
        self.unsettled[0] == 0
    }

    /// Applies the rules until none does. Returns whether the board is cleared, if need be by the mine total.
    pub fn deduce(&mut self) -> bool {
        loop {
            self.try_alone(true);
            if self.unsettled[0] == 0 || self.unsettled[1] == 0 {
                return true;
            }
            let Some(clue) = self.unpaired.pop() else { return false };
            self.spots[clue] &= !IN_UNPAIRED;
            self.try_in_pairs(clue);
        }
    }

    fn try_alone(&mut self, find_mines: bool) {
        while let Some(clue) = self.changed.pop() {
            let [safe, mines] = self.window(clue);
            if mines == 0 || (safe == 0 && find_mines) {
                self.settle_window(clue, safe | mines);
            } else if self.spots[clue] & IN_UNPAIRED == 0 {
                self.spots[clue] |= IN_UNPAIRED;
                self.unpaired.push(clue);
            }
            self.spots[clue] &= !IN_CHANGED;
        }
    }

    /// Two clues prove something when one's own cells are all mines and the other's are all safe.
    fn try_in_pairs(&mut self, clue: PaddedCell) {
        let [safe, mines] = self.window(clue);
        if safe == 0 {
            return self.settle_window(clue, mines);
        }
        if !self.tries_pairs {
            return;
        }
        // Both windows go on one 7 x 7 bit_board, with this clue's in the middle.
        let (safe, mines) = (u64::from(safe) << (2 * MIDDLE), u64::from(mines) << (2 * MIDDLE));
        for row in 0..5 {
            for col in 0..5 {
                let other = clue + row * self.stride + col - 2 * self.stride - 2;
                if self.spots[other] & OPEN == 0 {
                    continue;
                }
                let shift = row * 8 + col;
                let [other_safe, other_mines] = self.window(other);
                let (other_safe, other_mines) = (u64::from(other_safe) << shift, u64::from(other_mines) << shift);
                let (ours, theirs) = (safe | mines, other_safe | other_mines);
                let proves =
                    (safe & !theirs) | (other_mines & !ours) == 0 || (mines & !theirs) | (other_safe & !ours) == 0;
                if proves && ours & theirs != 0 && ours != theirs {
                    self.settle_window(clue, ((ours & !theirs) >> (2 * MIDDLE)) as u32);
                    self.settle_window(other, ((theirs & !ours) >> shift) as u32);
                    // Its other pairs are still to be tried, even if its own window is as it was.
                    return self.wake(clue);
                }
            }
        }
    }

    /// The unsettled safe cells and the unsettled mines around a spot.
    #[inline(always)]
    pub fn window(&self, spot: PaddedCell) -> [u32; 2] {
        let bits = self.spots[spot];
        [bits >> 4 & WINDOW, bits & WINDOW]
    }

    /// The spot of the lowest bit in a window.
    #[inline(always)]
    pub fn first_in(&self, middle: PaddedCell, window: u32) -> PaddedCell {
        let bit = window.trailing_zeros() as usize;
        middle + (bit / 8) * self.stride + bit % 8 - self.stride - 1
    }

    #[inline(always)]
    fn settle_window(&mut self, middle: PaddedCell, mut window: u32) {
        while window != 0 {
            self.settle(self.first_in(middle, window));
            window &= window - 1;
        }
    }

    /// Marks an unsettled mine, or opens an unsettled safe cell.
    pub fn settle(&mut self, spot: PaddedCell) {
        let is_mine = self.is_mine(spot);
        self.unsettled[usize::from(is_mine)] -= 1;
        self.settled.push(spot);
        self.spots[spot] |= if is_mine { 0 } else { OPEN };
        self.toggle(spot, if is_mine { MINE_BIT } else { SAFE_BIT });
    }

    /// Turns an unsettled mine into a safe cell, or the reverse.
    pub fn flip(&mut self, spot: PaddedCell) {
        let was_mine = self.is_mine(spot);
        self.unsettled[usize::from(was_mine)] -= 1;
        self.unsettled[usize::from(!was_mine)] += 1;
        self.spots[spot] ^= MINE;
        self.toggle(spot, MINE_BIT | SAFE_BIT);
    }

    /// Takes away a marked mine and opens its cell, with no proof.
    pub fn dig(&mut self, spot: PaddedCell) {
        self.spots[spot] ^= MINE | OPEN;
        self.settled.push(spot);
        self.wake(spot);
    }

    /// Toggles a spot's bits in the nine windows that hold it, and wakes the clues among them.
    fn toggle(&mut self, spot: PaddedCell, bits: u32) {
        let mut left = spot - self.stride - 1;
        let mut bits = bits << (2 * MIDDLE);
        while left < spot + self.stride {
            let row = &mut self.spots[left..left + 3];
            (row[0], row[1], row[2]) = (row[0] ^ bits, row[1] ^ bits >> 1, row[2] ^ bits >> 2);
            if (row[0] | row[1] | row[2]) & OPEN != 0 {
                self.changed.offer(left, &mut row[0]);
                self.changed.offer(left + 1, &mut row[1]);
                self.changed.offer(left + 2, &mut row[2]);
            }
            left += self.stride;
            bits >>= 8;
        }
    }

    fn wake(&mut self, spot: PaddedCell) {
        self.changed.offer(spot, &mut self.spots[spot]);
    }

    #[inline(always)]
    pub fn is_mine(&self, spot: PaddedCell) -> bool {
        self.spots[spot] & MINE != 0
    }

    #[inline(always)]
    pub fn is_unsettled(&self, spot: PaddedCell) -> bool {
        self.spots[spot] & (MINE_BIT | SAFE_BIT) << MIDDLE != 0
    }

    /// How many of a spot's neighbours are mines.
    pub fn number(&self, spot: PaddedCell) -> u8 {
        let mut count = 0;
        for left in [spot - self.stride - 1, spot - 1, spot + self.stride - 1] {
            let row = &self.spots[left..left + 3];
            count += (row[0] & MINE) + (row[1] & MINE) + (row[2] & MINE);
        }
        (count / MINE) as u8 - u8::from(self.is_mine(spot))
    }

    /// What a player who had come this far would know. A finished number is given as safe, which spares counting it.
    pub fn position(&self, mines: usize) -> Position {
        let mut cells = vec![Known::Nothing; self.grid.area()];
        for (row, cells) in cells.chunks_mut(self.grid.cols()).enumerate() {
            for (spot, known) in (self.spot(row * self.grid.cols())..).zip(cells) {
                *known = if self.is_unsettled(spot) {
                    Known::Nothing
                } else if self.is_mine(spot) {
                    Known::Mine
                } else if self.spots[spot] & (WINDOW | WINDOW << 4) == 0 {
                    Known::Safe
                } else {
                    Known::Number(self.number(spot))
                };
            }
        }
        Position::new(self.grid, mines, cells)
    }
}

#[cfg(all(test, feature = "full"))]
mod tests {
    use super::*;
    use crate::rng::Rng;
    use crate::solver::safe_by_two_clues;

    /// The cells that the solver's `Clue` rules open, from a first click until they stall.
    fn opened_by_clues(field: &Field, mines: usize, first: Cell) -> Vec<bool> {
        let mut position = Position::new(field.grid, mines, vec![Known::Nothing; field.grid.area()]);
        let mut safe = vec![first];
        while !safe.is_empty() {
            for cell in safe {
                position.cells[cell] = Known::Number(field.number(field.spot(cell)));
            }
            safe = safe_by_two_clues(&position).unwrap();
        }
        position.cells.iter().map(|&known| known != Known::Nothing).collect()
    }

    #[test]
    fn the_bit_rules_open_exactly_what_the_clue_rules_open() {
        let (mut rng, mut stalls) = (Rng::new("rules"), 0);
        for _ in 0..5_000 {
            let grid = Grid::new(1 + rng.below(12), 2 + rng.below(12)).unwrap();
            let mut field = Field::new(grid);
            let first = rng.below(grid.area());
            let is_far = |&cell: &Cell| cell != first && !grid.neighbours(first).any(|near| near == cell);
            let mut spots: Vec<PaddedCell> = grid.cells().filter(is_far).map(|cell| field.spot(cell)).collect();
            let mines = rng.below(spots.len() / 3 + 1);
            field.start(rng.choose(&mut spots, mines), field.spot(first));
            // It stops early once the mine total would finish the board, so it is run on to its stall.
            field.unsettled[1] += 1;
            stalls += usize::from(!field.deduce());
            let opened: Vec<bool> = grid.cells().map(|cell| field.spots[field.spot(cell)] & OPEN != 0).collect();
            assert_eq!(opened, opened_by_clues(&field, mines, first), "{grid:?}, mines at {:?}", &spots[..mines]);
        }
        assert!((1_000..4_000).contains(&stalls), "{stalls} boards stalled");
    }
}
