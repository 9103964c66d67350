//! One row of a board as a set of bits. Most boards fit a machine word, which is several times faster.

use std::ops::{BitAnd, BitOr, Not};

pub trait Row: Copy + Default + Eq + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self> {
    /// How many times slower than a single word it is.
    const COST: usize;

    /// The low bits of `bits`, moved up to `place`.
    fn placed(bits: u8, place: usize) -> Self;
    /// The eight bits from `place` up.
    fn byte_at(self, place: usize) -> u8;
    /// With the bits on either side of each.
    fn spread(self) -> Self;
    fn count(self) -> usize;
    fn count_below(self, place: usize) -> usize;
    /// The place of the lowest bit, which must exist.
    fn lowest(self) -> usize;

    fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// The place of each bit, lowest first.
    fn places(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let place = (!self.is_empty()).then(|| self.lowest())?;
            self = self & !Self::placed(1, place);
            Some(place)
        })
    }
}

impl Row for u64 {
    const COST: usize = 1;

    #[inline(always)]
    fn placed(bits: u8, place: usize) -> Self {
        Self::from(bits) << place
    }

    #[inline(always)]
    fn byte_at(self, place: usize) -> u8 {
        (self >> place) as u8
    }

    #[inline(always)]
    fn spread(self) -> Self {
        self | self << 1 | self >> 1
    }

    #[inline(always)]
    fn count(self) -> usize {
        self.count_ones() as usize
    }

    #[inline(always)]
    fn count_below(self, place: usize) -> usize {
        (self & ((1 << place) - 1)).count()
    }

    #[inline(always)]
    fn lowest(self) -> usize {
        self.trailing_zeros() as usize
    }
}

/// Room for the widest board and its margins, lowest word first.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct WideRow([u64; 5]);

impl WideRow {
    fn from_fn(word: impl FnMut(usize) -> u64) -> Self {
        Self(std::array::from_fn(word))
    }

    /// A word, or nothing past either end.
    fn word(&self, index: usize) -> u64 {
        self.0.get(index).copied().unwrap_or(0)
    }
}

impl Row for WideRow {
    const COST: usize = 7;

    fn placed(bits: u8, place: usize) -> Self {
        let (mut row, both) = (Self::default(), u128::from(bits) << (place % 64));
        row.0[place / 64] = both as u64;
        if let Some(next) = row.0.get_mut(place / 64 + 1) {
            *next = (both >> 64) as u64;
        }
        row
    }

    fn byte_at(self, place: usize) -> u8 {
        (self.word(place / 64) >> (place % 64) | self.word(place / 64 + 1) << 1 << (63 - place % 64)) as u8
    }

    fn spread(self) -> Self {
        Self::from_fn(|at| self.0[at].spread() | self.word(at.wrapping_sub(1)) >> 63 | self.word(at + 1) << 63)
    }

    fn count(self) -> usize {
        self.0.iter().map(|word| word.count()).sum()
    }

    fn count_below(self, place: usize) -> usize {
        self.0[..place / 64].iter().map(|word| word.count()).sum::<usize>() + self.0[place / 64].count_below(place % 64)
    }

    fn lowest(self) -> usize {
        let at = self.0.iter().take_while(|&&word| word == 0).count();
        64 * at + self.0[at].lowest()
    }
}

impl BitAnd for WideRow {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::from_fn(|at| self.0[at] & other.0[at])
    }
}

impl BitOr for WideRow {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::from_fn(|at| self.0[at] | other.0[at])
    }
}

impl Not for WideRow {
    type Output = Self;

    fn not(self) -> Self {
        Self::from_fn(|at| !self.0[at])
    }
}
