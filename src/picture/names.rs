//! What each group may be by its looks alone. A cost is about the negative logarithm of a chance.

use std::rc::Rc;

use super::patch::Look;
use super::tiles::Tile;
use crate::rules::Cell;

/// A glyph that could not be told. It is read as covered, but says nothing of its neighbours.
pub const HIDDEN: u8 = b'x';

/// A symbol that a group may stand for.
#[derive(Debug, Clone, Copy)]
pub struct Name {
    pub symbol: u8,
    pub cost: f32,
}

/// Each symbol, the classes that speak for it, and how seldom boards show it.
const GLYPHS: [(u8, &[u8], f32); 12] = [
    (b'0', b"0", 2.0),
    (b'1', b"1", 0.0),
    (b'2', b"2", 0.0),
    (b'3', b"3", 0.0),
    (b'4', b"4", 0.5),
    (b'5', b"5", 1.0),
    (b'6', b"6", 1.5),
    (b'7', b"7", 2.5),
    (b'8', b"8", 3.0),
    (b'F', b"F", 0.0),
    (b'#', b"*?", 2.0),
    (HIDDEN, b"9.x", 1.0),
];

/// The cheapest comes first.
pub fn of_glyphs(tiles: &[Rc<Tile>], group: &[Cell]) -> Vec<Name> {
    let size = group.len() as f32;
    let name = |(symbol, classes, rarity): (u8, &[u8], f32)| {
        let chance = group.iter().map(|&cell| tiles[cell].chances.of(classes)).sum::<f32>() / size;
        // A pointer hides a cell or two. What many cells show is part of the game.
        let repeats = if symbol == HIDDEN { 1.5 * size.ln() } else { 0.0 };
        Name { symbol, cost: rarity + repeats - (chance + 1e-4).ln() }
    };
    let mut names = GLYPHS.map(name).to_vec();
    names.sort_unstable_by(|one, other| one.cost.total_cmp(&other.cost));
    names
}

/// Tiles that are surely open, and surely covered, to compare blank ones with.
pub struct Examples {
    open: Vec<Look>,
    covered: Vec<Look>,
}

impl Examples {
    const MOST: usize = 150;

    /// `needed` are the blank cells that the numbers need to be covered.
    pub fn find(tiles: &[Rc<Tile>], symbols: &[u8], needed: &[Cell]) -> Self {
        let distinct = |cells: &mut dyn Iterator<Item = Cell>| {
            let mut looks: Vec<Look> = Vec::new();
            for look in cells.map(|cell| tiles[cell].look) {
                if looks.len() < Self::MOST && looks.iter().all(|known| known.distance(&look) > 3.0) {
                    looks.push(look);
                }
            }
            looks
        };
        let cells = 0..tiles.len();
        let open = distinct(&mut cells.clone().filter(|&cell| tiles[cell].is_number()));
        // One cell that is being pressed can join open cells to covered ones.
        let is_unlike_open = |&cell: &Cell| open.iter().all(|look| look.distance(&tiles[cell].look) > 5.0);
        let flags = cells.filter(|&cell| symbols[cell] == b'F');
        let covered = distinct(&mut needed.iter().copied().chain(flags).filter(is_unlike_open));
        Self { open, covered }
    }

    /// The cheapest comes first.
    pub fn of_blanks(&self, tiles: &[Rc<Tile>], group: &[Cell]) -> Vec<Name> {
        /// Looks this far apart say nothing of each other.
        const UNLIKE: f32 = 28.0;
        let look = &tiles[group[0]].look;
        let weight = (group.len() as f32).sqrt() / 5.0;
        let cost = |known: &[Look]| weight * known.iter().map(|known| known.distance(look)).fold(UNLIKE, f32::min);
        // Any blank could be covered as far as the numbers go, so one that need not be is more likely open.
        let covered = Name { symbol: b'#', cost: cost(&self.covered) + 4.0 * weight };
        let open = Name { symbol: b'0', cost: cost(&self.open) };
        if open.cost < covered.cost && !self.open.is_empty() { vec![open, covered] } else { vec![covered, open] }
    }
}
