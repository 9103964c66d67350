//! What each group may be by its looks alone. A cost is about the negative logarithm of a chance.

use std::rc::Rc;

use super::draft::HIDDEN;
use super::look::Look;
use super::order::sorted_by;
use super::tile::Tile;
use crate::rules::Cell;

/// So few cells may be an accident.
pub const FEW: usize = 2;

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
    (b'#', b"*?.", 1.5),
    (HIDDEN, b"9x", 1.0),
];

/// The cheapest comes first.
pub fn of_glyphs(tiles: &[Rc<Tile>], group: &[Cell]) -> Vec<Name> {
    let size = group.len() as f32;
    let name = |(symbol, classes, rarity): (u8, &[u8], f32)| {
        let chance = group.iter().map(|&cell| tiles[cell].chances.of(classes)).sum::<f32>() / size;
        // A pointer hides a cell or two. What many cells show is part of the game.
        let repeats = if symbol == HIDDEN { 2.0 * (size - 1.0).sqrt() } else { 0.0 };
        Name { symbol, cost: rarity + repeats - (chance + 1e-4).ln() }
    };
    sorted(GLYPHS.map(name).to_vec())
}

fn sorted(names: Vec<Name>) -> Vec<Name> {
    sorted_by(names, |name| name.cost)
}

/// The looks of some tiles of one kind.
#[derive(Default)]
pub struct Looks(Vec<Look>);

impl Looks {
    const MOST: usize = 200;
    /// Looks this far apart say nothing of each other.
    const UNLIKE: f32 = 28.0;

    pub fn add(&mut self, look: Look) {
        if self.0.len() < Self::MOST && self.distance(&look) > 2.5 {
            self.0.push(look);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// To the nearest.
    pub fn distance(&self, look: &Look) -> f32 {
        self.0.iter().map(|known| known.distance(look)).fold(Self::UNLIKE, f32::min)
    }
}

/// Tiles that are surely open, and surely covered, to compare the others with.
#[derive(Default)]
pub struct Examples {
    pub open: Looks,
    pub covered: Looks,
}

impl Examples {
    /// A number on a covered tile, or a flag unlike all the others, is more likely a part of something that lies
    /// over the board.
    pub fn of_stray_glyph(&self, tiles: &[Rc<Tile>], group: &[Cell], has_other_flags: bool) -> Vec<Name> {
        let look = &tiles[group[0]].look;
        let extra = |symbol: u8| match symbol {
            b'0'..=b'8' => ((self.open.distance(look) - self.covered.distance(look)) / 2.0 - 2.0).clamp(0.0, 5.0),
            b'F' if has_other_flags => 2.0,
            _ => 0.0,
        };
        let weigh = |name: Name| Name { cost: name.cost + extra(name.symbol), ..name };
        sorted(of_glyphs(tiles, group).into_iter().map(weigh).collect())
    }

    /// The cheapest comes first.
    pub fn of_blanks(&self, tiles: &[Rc<Tile>], group: &[Cell]) -> Vec<Name> {
        let look = &tiles[group[0]].look;
        let weight = (group.len() as f32).sqrt() / 5.0;
        // Any blank could be covered as far as the numbers go, so one that need not be is more likely open. But with
        // nothing to go by it is covered, which proves nothing false.
        let has_lead = !self.covered.is_empty() || self.open.distance(look) < Looks::UNLIKE;
        let bias = if has_lead { 3.0 } else { -Looks::UNLIKE };
        let covered = Name { symbol: b'#', cost: weight * (self.covered.distance(look) + bias) };
        sorted(vec![covered, Name { symbol: b'0', cost: weight * self.open.distance(look) }])
    }
}
