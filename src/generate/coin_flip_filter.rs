//! Finds, before any solving, mines that could trade places with safe cells and change no other number.
//!
//! Nothing tells the two layouts apart until one of those cells is opened, so no solver clears the
//! board, unless one of them is the first click.

use super::field::{Field, PaddedCell};

/// How many spots one unaligned 64-bit read is sure to cover.
const LANES: usize = 56;

/// Bit sets of spots.
pub struct CoinFlipFilter {
    stride: usize,
    span: usize,
    /// Every cell but the first click.
    covered: Vec<u8>,
    margin: Vec<u8>,
    /// The spots that show no number: the mines and the margin.
    silent: Vec<u8>,
}

#[inline(always)]
fn toggle(set: &mut [u8], spot: PaddedCell) {
    set[spot / 8] ^= 1 << (spot % 8);
}

fn read(set: &[u8], from: PaddedCell) -> u64 {
    set[from / 8..].first_chunk().map_or(0, |&bytes| u64::from_le_bytes(bytes) >> (from % 8))
}

impl CoinFlipFilter {
    pub fn new(field: &Field, first: PaddedCell) -> Self {
        let bytes = field.span() / 8 + 9;
        let (mut covered, mut margin) = (vec![0; bytes], vec![u8::MAX; bytes]);
        for cell in field.grid.cells() {
            toggle(&mut covered, field.spot(cell));
            toggle(&mut margin, field.spot(cell));
        }
        toggle(&mut covered, first);
        Self { stride: field.stride, span: field.span(), covered, margin, silent: vec![0; bytes] }
    }

    /// Whether these mines hold a coin flip.
    pub fn rejects(&mut self, mines: &[PaddedCell]) -> bool {
        self.silent.copy_from_slice(&self.margin);
        for &mine in mines {
            toggle(&mut self.silent, mine);
        }
        let down = self.stride;
        let silent = |spot| read(&self.silent, spot);
        let differ = |a, b| read(&self.covered, a) & read(&self.covered, b) & (silent(a) ^ silent(b));
        let silent_line = |middle, step| silent(middle - step) & silent(middle) & silent(middle + step);
        let mut at = 2 * down;
        while at < self.span - 2 * down {
            let (across, upright) = (differ(at, at + 1), differ(at, at + down));
            // A pair is told apart only from its two ends, and a chequered square from its four corners.
            let pairs = across & silent_line(at - 1, down) & silent_line(at + 2, down)
                | upright & silent_line(at - down, 1) & silent_line(at + 2 * down, 1);
            let corners =
                silent(at - down - 1) & silent(at - down + 2) & silent(at + 2 * down - 1) & silent(at + 2 * down + 2);
            let squares = across & upright & differ(at + 1, at + down + 1) & corners;
            if (pairs | squares) << (64 - LANES) != 0 {
                return true;
            }
            at += LANES;
        }
        false
    }
}
