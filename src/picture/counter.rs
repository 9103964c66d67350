//! Finds the game's own count of the mines that are left, among the numbers around the board.

use super::blobs::{self, Inkiness};
use super::board::Board;
use super::display::{self, red};
use super::image::{Image, Layer, Rect};
use super::network::Network;
use super::patch::{Patch, SIDE};
use super::sides::Beyond;
use super::tiles::Tile;
use crate::solver::Side;

/// Ways to tell print from its ground: light, dark or red, at several thresholds.
const INKS: [Inkiness; 5] = [
    |pixel| pixel[0] - 185.0,
    |pixel| pixel[0] - 135.0,
    |pixel| 150.0 - pixel[0],
    |pixel| 95.0 - pixel[0],
    |pixel| red(pixel) - 150.0,
];
/// More than this is a page of text, or noise.
const MOST_LETTERS: usize = 400;

struct Number {
    value: usize,
    rect: Rect,
    /// The chance that every digit was read rightly.
    sureness: f32,
}

/// A wrong count makes false proofs, so `None` is the answer to any doubt.
pub fn read(image: &Image, network: &Network, board: &Board, is_whole: bool) -> Option<usize> {
    let symbols = &board.draft().symbols;
    let flags = symbols.iter().filter(|&&symbol| symbol == b'F').count();
    let covered = symbols.iter().filter(|symbol| !symbol.is_ascii_digit()).count();
    let pitch = board.rect.height / board.draft().grid.rows() as f32;
    let band =
        |y: f32, cells: f32| Rect { y, height: cells * pitch, ..board.rect.grown(pitch, 0.0) }.within(image.bounds());
    // Just above a board that is cut off lie more of its cells.
    let depth = if board.beyond(Side::Top) == Beyond::Cells { 6.2 } else { 7.0 };
    let above = numbers_in(image, network, band(board.rect.y - 7.0 * pitch, depth), pitch);

    // Some games count the flags off and some do not.
    if let Some((_, _, mines)) = board.level().filter(|_| is_whole).map(|level| level.size()) {
        let below = numbers_in(image, network, band(board.rect.bottom(), 3.0), pitch);
        let values = || above.iter().chain(&below).map(|number| number.value);
        if let Some(value) = values().find(|value| value + flags == mines).or(values().find(|&value| value == mines)) {
            return Some(value);
        }
    }

    // Otherwise it is the first large number on the nearest line above the board. A clock stands further right.
    let nearest = above.iter().max_by(|one, other| one.rect.bottom().total_cmp(&other.rect.bottom()))?.rect;
    let line = above.iter().filter(|number| number.rect.bottom() > nearest.y);
    let tallest = line.clone().map(|number| number.rect.height).fold(0.0, f32::max);
    let large = line.filter(|number| number.rect.height > 0.8 * tallest);
    let first = large.min_by(|one, other| one.rect.x.total_cmp(&other.rect.x))?;
    let total = first.value + flags;
    let density = 100 * total / symbols.len();
    let is_likely = density >= 8 && (!is_whole || (total <= covered && density <= 36));
    (is_likely && first.rect.x < board.rect.x + 0.65 * board.rect.width).then_some(first.value)
}

fn numbers_in(image: &Image, network: &Network, area: Rect, pitch: f32) -> Vec<Number> {
    let layer = image.layer_for(pitch, 48.0);
    let mut numbers = displayed(image, layer, area, pitch);
    for inkiness in INKS {
        let mut blobs = blobs::find(layer, area, inkiness, 0);
        blobs.retain(|blob| blob.height < 2.6 * pitch && blob.height.max(blob.width) > 1.5 * layer.scale);
        let shortest = (0.16 * pitch).max(6.5 * layer.scale);
        let is_letter = |blob: &Rect| blob.height > shortest && blob.width < 0.93 * blob.height;
        let letters: Vec<Rect> = blobs.iter().copied().filter(is_letter).take(MOST_LETTERS).collect();
        for word in blobs::words(&letters, 0.6) {
            let Some(number) = read_word(image, network, &word, &blobs, inkiness) else { continue };
            // What the picture's edge cuts through may be a part of a longer number.
            if number.rect.grown(0.5 * number.rect.height, 1.0).within(image.bounds()).width
                < number.rect.width + 0.99 * number.rect.height
            {
                continue;
            }
            let worth = |number: &Number| number.sureness * number.rect.width;
            match numbers.iter_mut().find(|known| known.rect.overlaps(number.rect)) {
                Some(known) if worth(known) < worth(&number) => *known = number,
                Some(_) => {}
                None => numbers.push(number),
            }
        }
    }
    numbers
}

fn displayed(image: &Image, layer: &Layer, area: Rect, pitch: f32) -> Vec<Number> {
    let bridge = (0.12 * pitch / layer.scale).ceil() as usize;
    let mut blobs = blobs::find(layer, area, |pixel| red(pixel) - 75.0, bridge);
    blobs.retain(|blob| blob.height > 0.6 * pitch);
    blobs.truncate(MOST_LETTERS);
    let read = |word: Vec<Rect>| {
        let rect = blobs::outline(&word);
        // It outweighs whatever is read as print in the same place.
        Some(Number { value: display::read(image, rect)?, rect, sureness: 2.0 })
    };
    blobs::words(&blobs, 0.6).into_iter().filter_map(read).collect()
}

/// Up to three digits that stand alone. A colon, a minus or a letter beside them makes them something else.
fn read_word(image: &Image, network: &Network, word: &[Rect], blobs: &[Rect], inkiness: Inkiness) -> Option<Number> {
    let rect = blobs::outline(word);
    let around = rect.grown(0.45 * rect.height, 0.0);
    let touches = |blob: &&Rect| {
        blob.overlaps(around) && blob.height < 1.5 * rect.height && blob.height.max(blob.width) > 0.1 * rect.height
    };
    let is_digit_part = |blob: &Rect| word.iter().any(|digit| digit.contains(blob.centre()));
    if word.len() > 3 || !blobs.iter().filter(touches).all(is_digit_part) {
        return None;
    }
    let mut number = Number { value: 0, rect, sureness: 1.0 };
    for &digit in word {
        let chances = Tile::of(&as_tile(image, digit, inkiness), network).chances;
        number.value = 10 * number.value + char::from(chances.best()).to_digit(10)? as usize;
        number.sureness *= chances.of(&[chances.best()]);
    }
    (number.sureness > if word.len() == 1 { 0.95 } else { 0.7 }).then_some(number)
}

/// A digit, alone and white in the middle of a black tile.
fn as_tile(image: &Image, digit: Rect, inkiness: Inkiness) -> Patch {
    let side = 1.8 * digit.height;
    let square = digit.grown((side - digit.width) / 2.0, (side - digit.height) / 2.0);
    let own = digit.grown(0.03 * digit.height, 0.03 * digit.height);
    let mut pixels = image.sample::<SIDE>(square);
    for (index, pixel) in pixels.as_flattened_mut().iter_mut().enumerate() {
        let [x, y] = [index % SIDE, index / SIDE].map(|step| (step as f32 + 0.5) * side / SIDE as f32);
        let ink = if own.contains((square.x + x, square.y + y)) { 4.0 * inkiness(*pixel) + 128.0 } else { 0.0 };
        *pixel = [ink.clamp(0.0, 255.0), 128.0, 128.0];
    }
    Patch { pixels, face: [0.0, 128.0, 128.0] }
}
