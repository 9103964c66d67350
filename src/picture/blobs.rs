//! Connected patches of ink in a part of a picture, and the words that they form.

use super::image::{Layer, Rect};
use super::order::sorted_by;

/// How far past a threshold a pixel is. Above 0 it is ink.
pub type Inkiness = fn([f32; 3]) -> f32;

/// The box of each patch. Patches join across a gap of `bridge` pixels, upwards or downwards.
pub fn find(layer: &Layer, area: Rect, inkiness: Inkiness, bridge: usize) -> Vec<Rect> {
    let [columns, rows] = layer.span(area);
    let width = columns.len();
    let is_ink = |&[brightness, blue, red, _]: &[u8; 4]| inkiness([brightness, blue, red].map(f32::from)) > 0.0;
    let mut left: Vec<bool> = Vec::with_capacity(width * rows.len());
    rows.clone().for_each(|y| left.extend(layer.row(y)[columns.clone()].iter().map(is_ink)));
    let mut blobs = Vec::new();
    let mut waiting = Vec::new();
    for start in 0..left.len() {
        if !left[start] {
            continue;
        }
        waiting.push((start % width, start / width));
        let [mut low_x, mut high_x, mut high_y] = [width, 0, 0];
        while let Some((x, y)) = waiting.pop() {
            let line = &mut left[y * width..][..width];
            if !line[x] {
                continue;
            }
            let first = line[..x].iter().rposition(|&is_ink| !is_ink).map_or(0, |gap| gap + 1);
            let end = line[x..].iter().position(|&is_ink| !is_ink).map_or(width, |gap| x + gap);
            line[first..end].fill(false);
            [low_x, high_x, high_y] = [low_x.min(first), high_x.max(end), high_y.max(y + 1)];
            let beside = first.saturating_sub(1)..(end + 1).min(width);
            for near in y.saturating_sub(1 + bridge)..(y + 2 + bridge).min(rows.len()) {
                let line = &left[near * width..][..width];
                let starts_run = |&x: &usize| line[x] && (x == beside.start || !line[x - 1]);
                waiting.extend(beside.clone().filter(starts_run).map(|x| (x, near)));
            }
        }
        let [x, y, width, height] =
            [columns.start + low_x, rows.start + start / width, high_x - low_x, high_y - start / width]
                .map(|pixels| pixels as f32 * layer.scale);
        blobs.push(Rect { x, y, width, height });
    }
    blobs
}

/// Runs of blobs of one height, side by side and at most `gap` heights apart.
pub fn words(letters: &[Rect], gap: f32) -> Vec<Vec<Rect>> {
    let mut words: Vec<Vec<Rect>> = Vec::new();
    for letter in sorted_by(letters.iter().copied(), |letter| letter.x) {
        let follows = |last: &Rect| {
            let is_level = (last.y - letter.y).abs().max((last.bottom() - letter.bottom()).abs()) < 0.2 * last.height;
            is_level && letter.x - last.right() < gap * last.height
        };
        match words.iter_mut().find(|word| word.last().is_some_and(follows)) {
            Some(word) => word.push(letter),
            None => words.push(vec![letter]),
        }
    }
    words
}

/// The box around a word.
pub fn outline(word: &[Rect]) -> Rect {
    let join = |all: Rect, next: &Rect| {
        let y = all.y.min(next.y);
        Rect { y, width: all.right().max(next.right()) - all.x, height: all.bottom().max(next.bottom()) - y, ..all }
    };
    word.iter().fold(word[0], join)
}
