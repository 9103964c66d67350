//! The whole numbers that are printed or displayed in a part of a picture.

use super::blobs::{self, Inkiness};
use super::display::{self, red};
use super::image::{Image, Layer, Rect};
use super::network::Network;
use super::patch::{Patch, SIDE};
use super::tile::Tile;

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
/// The widest gap within a word, in heights.
const GAP: f32 = 0.6;

pub struct Numeral {
    pub value: usize,
    pub rect: Rect,
    /// Of two readings in one place, the one with more of this is kept.
    worth: f32,
}

/// `pitch` is the height of the board's cells, to which the print is taken to be in proportion.
pub fn find(image: &Image, network: &Network, area: Rect, pitch: f32) -> Vec<Numeral> {
    let layer = image.layer_for(pitch, 48.0);
    let mut numerals = displayed(image, layer, area, pitch);
    for inkiness in INKS {
        let mut blobs = blobs::find(layer, area, inkiness, 0);
        blobs.retain(|blob| blob.height < 2.6 * pitch && blob.height.max(blob.width) > 1.5 * layer.scale);
        let shortest = (0.16 * pitch).max(6.5 * layer.scale);
        let tall = blobs.iter().filter(|blob| blob.height > shortest);
        let letters: Vec<Rect> = tall.flat_map(|&blob| digits_in(blob)).take(MOST_LETTERS).collect();
        for word in blobs::words(&letters, GAP).iter().filter(|word| stands_alone(image, word, &blobs)) {
            let Some(numeral) = printed(image, network, word, inkiness) else { continue };
            match numerals.iter_mut().find(|known| known.rect.overlaps(numeral.rect)) {
                Some(known) if known.worth < numeral.worth => *known = numeral,
                Some(_) => {}
                None => numerals.push(numeral),
            }
        }
    }
    numerals
}

fn displayed(image: &Image, layer: &Layer, area: Rect, pitch: f32) -> Vec<Numeral> {
    let bridge = (0.12 * pitch / layer.scale).ceil() as usize;
    let mut blobs = blobs::find(layer, area, |pixel| red(pixel) - 75.0, bridge);
    blobs.retain(|blob| blob.height > 0.6 * pitch);
    blobs.truncate(MOST_LETTERS);
    let read = |word: Vec<Rect>| {
        let rect = blobs::outline(&word);
        Some(Numeral { value: display::read(image, rect)?, rect, worth: f32::MAX })
    };
    blobs::words(&blobs, GAP).into_iter().filter_map(read).collect()
}

/// Small digits run together in twos. A square blob is an icon.
fn digits_in(blob: Rect) -> impl Iterator<Item = Rect> {
    let count = match blob.width / blob.height {
        ..0.93 => 1,
        1.15..1.8 => 2,
        _ => 0,
    };
    let width = blob.width / count as f32;
    (0..count).map(move |index| Rect { x: blob.x + index as f32 * width, width, ..blob })
}

/// A colon, a minus, a letter or the picture's edge beside some digits makes them a part of something else.
fn stands_alone(image: &Image, word: &[Rect], blobs: &[Rect]) -> bool {
    let rect = blobs::outline(word);
    let around = rect.grown(0.45 * rect.height, 0.0);
    let is_print = |blob: &&Rect| blob.height < 1.5 * rect.height && blob.height.max(blob.width) > 0.1 * rect.height;
    let is_own = |blob: &Rect| word.iter().any(|digit| digit.grown(0.5, 0.0).contains(blob.centre()));
    let is_in_view = around.x > 0.0 && around.right() < image.bounds().right();
    word.len() <= 3 && is_in_view && blobs.iter().filter(|blob| blob.overlaps(around)).filter(is_print).all(is_own)
}

fn printed(image: &Image, network: &Network, word: &[Rect], inkiness: Inkiness) -> Option<Numeral> {
    let mut value = 0;
    let mut sureness = 1.0;
    for &digit in word {
        let chances = Tile::of(&as_tile(image, digit, inkiness), network).chances;
        value = 10 * value + char::from(chances.best()).to_digit(10)? as usize;
        sureness *= chances.of(&[chances.best()]);
    }
    // Many things look like one digit.
    let least = if word.len() == 1 { 0.95 } else { 0.7 };
    let rect = blobs::outline(word);
    (sureness > least).then_some(Numeral { value, rect, worth: sureness * rect.width })
}

/// A digit, alone and white in the middle of a black tile.
fn as_tile(image: &Image, digit: Rect, inkiness: Inkiness) -> Patch {
    let side = 1.8 * digit.height;
    let square = digit.grown((side - digit.width) / 2.0, (side - digit.height) / 2.0);
    let own = digit.grown(0.03 * digit.height, 0.03 * digit.height);
    let mut pixels = image.sample::<SIDE>(square);
    for (index, pixel) in pixels.as_flattened_mut().iter_mut().enumerate() {
        let [x, y] = [index % SIDE, index / SIDE].map(|step| (step as f32 + 0.5) * side / SIDE as f32);
        let ink = if own.contains((square.x + x, square.y + y)) { 2.5 * inkiness(*pixel) + 128.0 } else { 0.0 };
        *pixel = [ink.clamp(0.0, 255.0), 128.0, 128.0];
    }
    Patch { pixels, face: [0.0, 128.0, 128.0], rival: None }
}
