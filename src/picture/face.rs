//! The colour that a tile's glyph is drawn on.

use std::array::from_fn;

use super::image::Colour;
use super::patch::{Pixels, SIDE};

/// Steps of brightness that are counted together.
const BIN: f32 = 8.0;
const BINS: usize = 32;
/// The cell's very edge is left out.
const INSET: usize = 4;

/// The commonest colour, and the next if that is nearly as common: a large, bold glyph can cover half of its tile.
pub fn candidates(pixels: &Pixels) -> (Colour, Option<Colour>) {
    let mut counts = [0; BINS + 4];
    for_each_sample(pixels, |colour, weight| counts[(colour[0] / BIN) as usize + 2] += weight);
    let around =
        |&bin: &usize| counts[bin..].iter().zip([1, 2, 3, 2, 1]).map(|(count, share)| count * share).sum::<usize>();
    let first = (0..BINS).max_by_key(around).unwrap_or(0);
    let second = (0..BINS).filter(|bin| bin.abs_diff(first) > 4).max_by_key(around);
    let rival = second.filter(|second| 5 * around(second) > 2 * around(&first));
    (median_near(pixels, first), rival.map(|bin| median_near(pixels, bin)))
}

/// Glyphs are narrower than they are tall, so what lies to their left and right counts more.
fn for_each_sample(pixels: &Pixels, mut count: impl FnMut(Colour, usize)) {
    for (y, row) in pixels.iter().enumerate().take(SIDE - INSET).skip(INSET) {
        for x in (INSET + y % 2..SIDE - INSET).step_by(2) {
            let is_beside = !(8..SIDE - 8).contains(&x) && (6..SIDE - 6).contains(&y);
            count(row[x], if is_beside { 3 } else { 1 });
        }
    }
}

fn median_near(pixels: &Pixels, bin: usize) -> Colour {
    let mut counts = [[0_u16; 256]; 3];
    let mut total = 0;
    for_each_sample(pixels, |colour, _| {
        if ((colour[0] / BIN) as usize).abs_diff(bin) <= 2 {
            (0..3).for_each(|channel| counts[channel][usize::from((colour[channel] + 0.5) as u8)] += 1);
            total += 1;
        }
    });
    from_fn(|channel| {
        let mut below = 0;
        let is_past_half = |count: &u16| {
            below += count;
            2 * below > total
        };
        counts[channel].iter().position(is_past_half).unwrap_or(0) as f32
    })
}
