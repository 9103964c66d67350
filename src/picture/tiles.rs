//! The cells of a lattice, each looked at once, when it is first asked for.

use std::ops::Range;
use std::rc::Rc;

use super::image::{Image, Rect};
use super::lattice::{Axis, Lattice};
use super::network::Network;
use super::patch::Patch;
use super::tile::Tile;
use crate::rules::Grid;
use crate::solver::Side;

/// How much of a cell may be missing at the picture's edge.
const OVERHANG: f32 = 0.16;

/// Rows and columns of a lattice.
#[derive(Debug, Clone, PartialEq)]
pub struct Block {
    pub rows: Range<i32>,
    pub cols: Range<i32>,
}

impl Block {
    /// The whole cells in a box.
    pub fn inside(lattice: &Lattice, area: Rect) -> Self {
        let between = |axis: Axis, start: f32, end: f32| {
            (axis.cells_to(start) - OVERHANG).ceil() as i32..(axis.cells_to(end) + OVERHANG).floor() as i32
        };
        Self { rows: between(lattice.down, area.y, area.bottom()), cols: between(lattice.across, area.x, area.right()) }
    }

    /// The cells whose outline is nearest to a box.
    pub fn nearest(lattice: &Lattice, rect: Rect) -> Self {
        let line = |axis: Axis, place: f32| axis.cells_to(place).round() as i32;
        let Lattice { across, down } = *lattice;
        Self {
            rows: line(down, rect.y)..line(down, rect.bottom()),
            cols: line(across, rect.x)..line(across, rect.right()),
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = (i32, i32)> + use<> {
        let cols = self.cols.clone();
        self.rows.clone().flat_map(move |row| cols.clone().map(move |col| (row, col)))
    }

    pub fn grid(&self) -> Option<Grid> {
        Grid::new(self.rows.len(), self.cols.len()).ok()
    }

    pub fn holds(&self, other: &Self) -> bool {
        let holds = |outer: &Range<i32>, inner: &Range<i32>| outer.start <= inner.start && inner.end <= outer.end;
        holds(&self.rows, &other.rows) && holds(&self.cols, &other.cols)
    }

    /// The row or column just beyond a side.
    pub fn beyond(&self, side: Side) -> Self {
        let Self { rows, cols } = self.clone();
        match side {
            Side::Top => Self { rows: rows.start - 1..rows.start, cols },
            Side::Right => Self { rows, cols: cols.end..cols.end + 1 },
            Side::Bottom => Self { rows: rows.end..rows.end + 1, cols },
            Side::Left => Self { rows, cols: cols.start - 1..cols.start },
        }
    }

    /// The row or column just inside a side.
    pub fn last_line(&self, side: Side) -> Self {
        self.beyond(side).beyond(Side::ALL[(side as usize + 2) % 4])
    }

    /// With one more row or column on a side.
    pub fn extended(&self, side: Side) -> Self {
        let line = self.beyond(side);
        let join = |one: &Range<i32>, other: Range<i32>| one.start.min(other.start)..one.end.max(other.end);
        Self { rows: join(&self.rows, line.rows), cols: join(&self.cols, line.cols) }
    }

    pub fn rect(&self, lattice: &Lattice) -> Rect {
        let first = lattice.cell(self.rows.start, self.cols.start);
        let beyond = lattice.cell(self.rows.end, self.cols.end);
        Rect { width: beyond.x - first.x, height: beyond.y - first.y, ..first }
    }
}

pub struct Tiles<'a> {
    pub image: &'a Image,
    pub network: &'a Network,
    pub lattice: Lattice,
    /// The cells that may be asked for.
    pub in_view: Block,
    seen: Vec<Option<Rc<Tile>>>,
}

impl<'a> Tiles<'a> {
    pub fn new(image: &'a Image, network: &'a Network, lattice: Lattice, area: Rect) -> Self {
        let in_view = Block::inside(&lattice, area);
        let seen = vec![None; in_view.rows.len() * in_view.cols.len()];
        Self { image, network, lattice, in_view, seen }
    }

    /// Row by row.
    pub fn of(&mut self, block: &Block) -> Vec<Rc<Tile>> {
        block.cells().map(|(row, col)| self.at(row, col)).collect()
    }

    fn at(&mut self, row: i32, col: i32) -> Rc<Tile> {
        let Block { rows, cols } = &self.in_view;
        let slot = &mut self.seen[(row - rows.start) as usize * cols.len() + (col - cols.start) as usize];
        let look = || Rc::new(Tile::of(&Patch::of(self.image, self.lattice.cell(row, col)), self.network));
        slot.get_or_insert_with(look).clone()
    }
}
