//! Seeded randomness. A seed's classic board is promised for good, so nothing here may change
//! its output; `tests/rules/seeds.rs` pins it.

use std::cell::Cell;

use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

use crate::error::{Error, Result};

/// A generator whose output depends on its seed alone, on every platform.
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// Any text is a seed.
    pub fn new(seed: &str) -> Self {
        // Four separate hashes, so that a long seed can reach all 256 bits of state.
        let mut state = [0; 32];
        for (lane, word) in (0..).zip(state.chunks_exact_mut(8)) {
            let mix = |value| SplitMix64::seed_from_u64(value).next_u64();
            let hash = seed.bytes().fold(mix(lane), |hash, byte| mix(hash ^ u64::from(byte)));
            word.copy_from_slice(&hash.to_le_bytes());
        }
        Self(Xoshiro256PlusPlus::from_seed(state))
    }

    /// An exactly even draw from `0..bound`, by Lemire's multiply-and-reject method.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let fraction = product as u32;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    /// Moves an evenly drawn `count` of the items to the front, and returns them.
    pub fn choose<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        for index in 0..count {
            items.swap(index, index + self.below(items.len() - index));
        }
        &items[..count]
    }
}

/// A seed with 128 bits of the system's randomness.
pub fn random_seed() -> Result<String> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(|_| Error::NoRandomness)?;
    Ok(bytes.iter().map(|byte| char::from(b'a' + byte % 16)).collect())
}

/// A number that no other call gives, here or elsewhere. Only the first is drawn, as that costs a fifth of a small deal.
pub fn nonce() -> u64 {
    thread_local! {
        // A seeded game must work where there is no randomness. Every visit then counts from 0.
        static NEXT: Cell<u64> = Cell::new(getrandom::u64().unwrap_or_default());
    }
    NEXT.replace(NEXT.get().wrapping_add(1))
}
