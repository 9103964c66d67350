//! Chooses the game's own count of the mines that are left, from the numbers around the board.
//!
//! A counter is a red display of three digits, or up to three digits that stand alone. It is looked for above the
//! board, and on a level's board also below and to the right.

use super::board::Board;
use super::image::{Image, Rect};
use super::network::Network;
use super::numerals::{self, Numeral};
use super::sides::Beyond;
use crate::solver::Side;

/// How far from the board a counter may be, in cells.
const ABOVE: f32 = 7.0;
const BESIDE: f32 = 5.0;
const BELOW: f32 = 5.0;
/// The shares of a board that its mines may be, in percent.
const DENSITIES: std::ops::RangeInclusive<usize> = 8..=36;

/// A wrong count makes false proofs, so `None` is the answer to any doubt.
pub fn read(image: &Image, network: &Network, board: &Board, is_whole: bool) -> Option<usize> {
    let symbols = &board.draft().symbols;
    let flags = symbols.iter().filter(|&&symbol| symbol == b'F').count();
    let pitch = board.rect.height / board.draft().grid.rows() as f32;
    let numerals_in = |area: Rect| numerals::find(image, network, area.within(image.bounds()), pitch);
    let wide = board.rect.grown(pitch, 0.0);
    // Just above a board that is cut off lie more of its cells.
    let height = (ABOVE - if board.beyond(Side::Top) == Beyond::Cells { 0.8 } else { 0.0 }) * pitch;
    let mut above = numerals_in(Rect { y: wide.y - ABOVE * pitch, height, ..wide });
    above.retain(|numeral| !labels_a_column(numeral, board));

    // On a level's board the right number can be told wherever it stands. Some games never count their flags off.
    if let Some((_, _, mines)) = board.level().filter(|_| is_whole).map(|level| level.size()) {
        let elsewhere = [
            Rect { y: wide.bottom(), height: BELOW * pitch, ..wide },
            Rect { x: board.rect.right(), width: BESIDE * pitch, ..wide },
        ];
        let values = above.iter().map(|numeral| numeral.value);
        let mut values = values.chain(elsewhere.into_iter().flat_map(numerals_in).map(|numeral| numeral.value));
        if let Some(value) = values.find(|&value| value + flags == mines || value == mines) {
            return Some(value);
        }
    }

    let counter = first_in_header(&above)?;
    let total = counter.value + flags;
    let covered = symbols.iter().filter(|symbol| !symbol.is_ascii_digit()).count();
    let density = 100 * total / symbols.len();
    let is_likely =
        if is_whole { total <= covered && DENSITIES.contains(&density) } else { density >= *DENSITIES.start() };
    // A number far to the right is the clock.
    (is_likely && counter.rect.x < board.rect.x + 0.65 * board.rect.width).then_some(counter.value)
}

fn labels_a_column(numeral: &Numeral, board: &Board) -> bool {
    let pitch = board.rect.width / board.draft().grid.cols() as f32;
    let col = ((numeral.rect.centre().0 - board.rect.x) / pitch) as usize;
    board.rect.y - numeral.rect.bottom() < 0.6 * pitch && (col..=col + 1).contains(&numeral.value)
}

/// The leftmost of the largest numerals in the two lines that are nearest to the board.
fn first_in_header(numerals: &[Numeral]) -> Option<&Numeral> {
    let nearest = numerals.iter().max_by(|one, other| one.rect.bottom().total_cmp(&other.rect.bottom()))?.rect;
    let header = numerals.iter().filter(|numeral| numeral.rect.bottom() > nearest.y - 1.5 * nearest.height);
    let tallest = header.clone().map(|numeral| numeral.rect.height).fold(0.0, f32::max);
    let largest = header.filter(|numeral| numeral.rect.height > 0.88 * tallest);
    largest.min_by(|one, other| one.rect.x.total_cmp(&other.rect.x))
}
