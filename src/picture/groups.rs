//! Sorts tiles into groups that look alike, which leaves a dozen things to name instead of hundreds.

use std::rc::Rc;

use super::image::difference;
use super::tile::Tile;
use crate::rules::Cell;

/// Bounds the work for each tile, in a picture of noise. Past it, a tile joins the nearest group.
const MOST_GROUPS: usize = 200;

/// Below 1 where two tiles surely show the same.
fn distance(one: &Tile, other: &Tile) -> f32 {
    match (&one.glyph, &other.glyph) {
        (None, None) => one.look.distance(&other.look) / 6.0,
        (Some(own), Some(others)) => {
            let colours = difference(own.colour, others.colour) / 30.0;
            // Where the classifier sees two things, it takes more to call them one.
            let allowed = if one.chances.best() == other.chances.best() { 0.12 } else { 0.025 };
            if colours > 2.0 { colours } else { colours.max(own.unlikeness(others) / allowed) }
        }
        _ => f32::MAX,
    }
}

/// The cells of each group.
pub fn group(tiles: &[Rc<Tile>]) -> Vec<Vec<Cell>> {
    let mut groups: Vec<Vec<Cell>> = Vec::new();
    for (cell, tile) in tiles.iter().enumerate() {
        let has_room = groups.len() < MOST_GROUPS;
        let distances = groups.iter_mut().map(|group| (distance(&tiles[group[0]], tile), group));
        match distances.min_by(|one, other| one.0.total_cmp(&other.0)) {
            Some((distance, group)) if distance < 1.0 || !has_room => group.push(cell),
            _ => groups.push(vec![cell]),
        }
    }
    groups
}
