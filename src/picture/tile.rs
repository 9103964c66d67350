//! One cell as it was seen, and what the other cells say of that.

use std::rc::Rc;

use super::glyph::{Glyph, Stance};
use super::look::Look;
use super::network::{Chances, Network};
use super::patch::Patch;
use crate::solver::Side;

const NUMBERS: &[u8] = b"12345678";
const MARKS: &[u8] = b"012345678F*?";
/// With less strength than this, a glyph must be plain to be one.
const FAINT: f32 = 18.0;

pub struct Tile {
    pub look: Look,
    /// `None` for a blank tile.
    pub glyph: Option<Glyph>,
    pub chances: Chances,
}

impl Tile {
    /// Of two possible faces, the one on which a glyph is seen.
    pub fn of(patch: &Patch, network: &Network) -> Self {
        let tile = Self::on_face(patch, network);
        if tile.glyph.is_none() || tile.chances.of(MARKS) > 0.9 {
            return tile;
        }
        let rival = patch.inverted().map(|patch| Self::on_face(&patch, network));
        rival.filter(|rival| rival.chances.of(MARKS) > 0.9).unwrap_or(tile)
    }

    fn on_face(patch: &Patch, network: &Network) -> Self {
        let glyph = Glyph::of(patch);
        let chances = glyph.as_ref().map_or(Chances::certain(b'.'), |glyph| network.classify(glyph));
        let is_mark =
            |glyph: &Glyph| chances.best() != b'.' && (glyph.strength > FAINT || chances.of(b"12345678F") > 0.9);
        let glyph = glyph.filter(is_mark);
        let chances = if glyph.is_some() { chances } else { Chances::certain(b'.') };
        Self { look: Look::of(patch), glyph, chances }
    }

    pub fn is_number(&self) -> bool {
        self.chances.of(NUMBERS) > 0.7
    }

    /// Blanks that touch are of one kind, so what lies beyond a blank and has far fainter seams is no tile.
    pub fn rules_out(&self, beyond: &Look, side: Side) -> bool {
        !self.is_marked() && beyond.is_barer_than(&self.look, side)
    }

    /// Whether it has a glyph that is not plainly any one mark.
    pub fn is_obscure(&self) -> bool {
        self.glyph.is_some() && MARKS.iter().all(|&mark| self.chances.of(&[mark]) < 0.7)
    }

    /// Whether it shows something that belongs on a board.
    pub fn is_marked(&self) -> bool {
        self.chances.of(MARKS) > 0.7
    }
}

/// Corrects tiles by the board's numbers. A far fainter mark is a texture, and a number of another size or in
/// another place is a part of something else.
pub fn without_strays(mut tiles: Vec<Rc<Tile>>) -> Vec<Rc<Tile>> {
    let numbers = tiles.iter().filter(|tile| tile.is_number()).flat_map(|tile| &tile.glyph);
    let Some(stance) = Stance::usual(numbers.clone()) else { return tiles };
    let faint = 0.5 * numbers.clone().map(|glyph| glyph.strength).sum::<f32>() / numbers.count() as f32;
    for tile in &mut tiles {
        let Some(glyph) = &tile.glyph else { continue };
        let is_stray = !glyph.stance.is_like(stance);
        let is_dimmed_number = tile.chances.of(NUMBERS) > 0.9 && !is_stray;
        if glyph.strength < faint && !is_dimmed_number && tile.chances.of(b"F") < 0.7 {
            *tile = Rc::new(Tile { look: tile.look, glyph: None, chances: Chances::certain(b'.') });
        } else if tile.is_number() && is_stray && tile.chances.of(&[tile.chances.best()]) < 0.97 {
            *tile = Rc::new(Tile { look: tile.look, glyph: Some(glyph.clone()), chances: Chances::certain(b'x') });
        }
    }
    tiles
}
