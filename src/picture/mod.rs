//! Reads a board from a screenshot of any Minesweeper. `docs/pictures.md` explains the method.

mod blanks;
mod blobs;
mod board;
mod counter;
mod display;
mod draft;
mod edges;
mod extent;
mod face;
mod fit;
mod glyph;
mod groups;
mod image;
mod ink;
mod lattice;
mod look;
mod names;
mod naming;
mod network;
mod numerals;
mod order;
mod outline;
mod palette;
mod patch;
mod search;
mod seeds;
mod sides;
mod tile;
mod tiles;

pub use image::Rect;

use crate::error::{Error, Result};
use crate::rules::{Cell, Grid};
use crate::solver::Cut;
use image::Image;
use network::Network;
use search::Search;

/// The largest picture that is read.
pub const MOST_PIXELS: usize = 50_000_000;

/// Where the board is said to be.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Area {
    /// Anywhere in the picture.
    Anywhere,
    /// Somewhere in this box.
    Within(Rect),
    /// This box is exactly this grid.
    Exactly(Rect, Grid),
}

/// What a picture shows.
#[derive(Debug, Clone, PartialEq)]
pub struct Reading {
    /// The size of what is in view.
    pub grid: Grid,
    /// One string a row, of `#`, `F` and `0` to `8`.
    pub cells: Vec<String>,
    /// Where those cells are.
    pub rect: Rect,
    /// The sides on which the board goes on, or may.
    pub cut: Cut,
    /// The cells that may be misread.
    pub doubtful: Vec<Cell>,
    /// The mines that are left, by the game's own counter.
    pub counter: Option<usize>,
    /// A number for each cell, which those that look alike share.
    pub groups: Vec<usize>,
}

/// The number of bytes that a picture of this size has.
///
/// # Errors
/// [`Error::TooManyPixels`].
pub fn byte_count(width: usize, height: usize) -> Result<usize> {
    let pixels = width.checked_mul(height).filter(|&pixels| pixels <= MOST_PIXELS);
    Ok(4 * pixels.ok_or(Error::TooManyPixels)?)
}

/// Finds the board in RGBA pixels, and reads it. The bytes are taken, so that a large picture is not held twice.
///
/// # Errors
/// [`Error::TooManyPixels`], [`Error::NotPixels`] or [`Error::NoBoardInPicture`].
pub fn read_picture(rgba: Vec<u8>, width: usize, height: usize, area: Area) -> Result<Reading> {
    if byte_count(width, height)? != rgba.len() || rgba.is_empty() {
        return Err(Error::NotPixels);
    }
    let image = Image::from_rgba(rgba, width, height);
    let network = Network::trained();
    let search = |rect: Rect| Search { image: &image, network: &network, area: rect.within(image.bounds()) };
    let found = match area {
        Area::Anywhere => search(image.bounds()).best_board(),
        Area::Within(rect) => search(rect).best_board(),
        Area::Exactly(rect, grid) => search(rect).board_filling(grid),
    };
    let mut board = found.ok_or(Error::NoBoardInPicture)?;
    let (cut, misfits) = fit::settle(&mut board);
    let doubts = board.naming.doubts(&board.tiles);
    let grid = board.draft().grid;
    Ok(Reading {
        grid,
        cells: board.draft().rows(),
        rect: board.rect,
        cut,
        doubtful: grid.cells().filter(|cell| doubts[*cell] || misfits.contains(cell)).collect(),
        counter: counter::read(&image, &network, &board, cut.is_empty()),
        groups: board.naming.group_of_each_cell(),
    })
}

/// What `npm run train` needs.
#[doc(hidden)]
pub mod training {
    pub use super::glyph::Glyph;
    pub use super::image::Image;
    pub use super::network::{CLASSES, Chances, Network, WIDTHS};

    use super::patch::Patch;

    /// The glyph on the face that is nearest to this brightness, and on the other if there are two.
    pub fn glyphs_in(image: &Image, cell: super::Rect, brightness: f32) -> [Option<Glyph>; 2] {
        let patch = Patch::of(image, cell);
        let mut faces = [patch.inverted(), Some(patch)];
        let off = |patch: &Option<Patch>| patch.as_ref().map_or(f32::MAX, |patch| (patch.face[0] - brightness).abs());
        faces.sort_by(|one, other| off(one).total_cmp(&off(other)));
        faces.map(|patch| Glyph::of(&patch?))
    }
}
