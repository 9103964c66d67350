//! Names the groups, by their looks and by how well the numbers then agree with their neighbours.

use std::rc::Rc;

use super::groups::group;
use super::names::{self, Examples, HIDDEN, Name};
use super::regions;
use super::tiles::Tile;
use crate::rules::{Cell, Grid};

/// The costs of what a board cannot show, or seldom does.
const TOO_FEW_MINES: f32 = 6.0;
const WRONG_FLAG: f32 = 2.5;
const UNOPENED_BY_ZERO: f32 = 2.5;
/// A name is sure if every other costs this much more.
const SURE: f32 = 2.0;

pub struct Group {
    pub cells: Vec<Cell>,
    /// The cheapest by looks comes first.
    pub names: Vec<Name>,
    /// The cells, and those around them.
    reach: Vec<Cell>,
}

pub struct Naming {
    pub grid: Grid,
    /// The sides, clockwise from the top, beyond which there may be mines.
    pub open_sides: [bool; 4],
    pub groups: Vec<Group>,
    /// `0` to `8`, `#`, `F` or [`HIDDEN`] for each cell.
    pub symbols: Vec<u8>,
}

impl Naming {
    pub fn of(grid: Grid, tiles: &[Rc<Tile>], open_sides: [bool; 4]) -> Self {
        let mut naming = Self { grid, open_sides, groups: Vec::new(), symbols: vec![b'#'; grid.area()] };
        let (blanks, glyphs): (Vec<_>, Vec<_>) =
            group(tiles).into_iter().partition(|cells| tiles[cells[0]].glyph.is_none());
        for cells in glyphs {
            naming.add(names::of_glyphs(tiles, &cells), cells);
        }
        let first_blank = naming.groups.len();
        let regions = regions::find(grid, |cell| tiles[cell].glyph.is_none());
        let needed: Vec<Cell> = regions.into_iter().filter(|region| naming.needs(region)).flatten().collect();
        let examples = Examples::find(tiles, &naming.symbols, &needed);
        for cells in blanks {
            naming.add(examples.of_blanks(tiles, &cells), cells);
        }
        // Blanks that lie side by side hold each other to their names, so a bad start would stay. Two are tried.
        naming.settle(first_blank);
        let by_looks = (naming.cost(), naming.symbols.clone());
        naming.cover(first_blank, &needed);
        naming.settle(first_blank);
        if by_looks.0 < naming.cost() {
            naming.symbols = by_looks.1;
        }
        naming.settle(0);
        naming
    }

    /// Whether the numbers would fare worse if these covered cells were open.
    fn needs(&mut self, region: &[Cell]) -> bool {
        region.iter().for_each(|&cell| self.symbols[cell] = b'0');
        let objects = |near: Cell| self.symbols[near] == b'F' || self.lacks_mines(near);
        let is_needed = region.iter().any(|&cell| self.grid.neighbours(cell).any(objects));
        region.iter().for_each(|&cell| self.symbols[cell] = b'#');
        is_needed
    }

    /// Covers each group from `first` on that lies mostly among these cells, and opens the others.
    fn cover(&mut self, first: usize, cells: &[Cell]) {
        let mut is_among = vec![false; self.grid.area()];
        cells.iter().for_each(|&cell| is_among[cell] = true);
        for group in first..self.groups.len() {
            let members = &self.groups[group].cells;
            let is_covered = 2 * members.iter().filter(|&&cell| is_among[cell]).count() >= members.len();
            self.rename(group, if is_covered { b'#' } else { b'0' });
        }
    }

    fn cost(&self) -> f32 {
        let looks: f32 = (0..self.groups.len()).map(|group| self.cost_by_looks(group)).sum();
        looks + self.grid.cells().map(|cell| self.clash(cell)).sum::<f32>()
    }

    fn cost_by_looks(&self, group: usize) -> f32 {
        let current = self.groups[group].names.iter().find(|name| name.symbol == self.symbol_of(group));
        current.map_or(0.0, |name| name.cost)
    }

    fn add(&mut self, names: Vec<Name>, cells: Vec<Cell>) {
        let mut reach: Vec<Cell> = cells.iter().flat_map(|&cell| self.grid.neighbours(cell).chain([cell])).collect();
        reach.sort_unstable();
        reach.dedup();
        let symbol = names[0].symbol;
        self.groups.push(Group { cells, names, reach });
        self.rename(self.groups.len() - 1, symbol);
    }

    /// One string a row.
    pub fn rows(&self) -> Vec<String> {
        let shown = |&symbol: &u8| char::from(if symbol == HIDDEN { b'#' } else { symbol });
        self.symbols.chunks(self.grid.cols()).map(|row| row.iter().map(shown).collect()).collect()
    }

    pub fn group_of_each_cell(&self) -> Vec<usize> {
        let mut groups = vec![0; self.grid.area()];
        for (index, group) in self.groups.iter().enumerate() {
            group.cells.iter().for_each(|&cell| groups[cell] = index);
        }
        groups
    }

    pub fn symbol_of(&self, group: usize) -> u8 {
        self.symbols[self.groups[group].cells[0]]
    }

    pub fn rename(&mut self, group: usize, symbol: u8) {
        self.groups[group].cells.iter().for_each(|&cell| self.symbols[cell] = symbol);
    }

    /// Makes the change that gains most, among the groups from `first` on, until none gains.
    fn settle(&mut self, first: usize) {
        for _ in 0..40 {
            let changes = (first..self.groups.len()).map(|group| (self.best_change(group), group));
            match changes.min_by(|one, other| one.0.cost.total_cmp(&other.0.cost)) {
                Some((name, group)) if name.cost < 0.0 => self.rename(group, name.symbol),
                _ => return,
            }
        }
    }

    /// The best other name for a group, with what it would cost more.
    fn best_change(&mut self, group: usize) -> Name {
        let current = self.symbol_of(group);
        let names = self.groups[group].names.clone();
        let now = self.cost_by_looks(group) + self.clashes_around(group);
        let mut best = Name { symbol: current, cost: f32::MAX };
        for name in names.into_iter().filter(|name| name.symbol != current) {
            if name.cost - now < best.cost.min(SURE) {
                self.rename(group, name.symbol);
                let cost = name.cost + self.clashes_around(group) - now;
                best = if cost < best.cost { Name { cost, ..name } } else { best };
            }
        }
        self.rename(group, current);
        best
    }

    fn clashes_around(&self, group: usize) -> f32 {
        self.groups[group].reach.iter().map(|&cell| self.clash(cell)).sum()
    }

    /// The cost of a number's disagreement with its neighbours.
    pub fn clash(&self, cell: Cell) -> f32 {
        let Some(number) = char::from(self.symbols[cell]).to_digit(10) else { return 0.0 };
        let count =
            |symbols: &[u8]| self.grid.neighbours(cell).filter(|&near| symbols.contains(&self.symbols[near])).count();
        if number == 0 {
            return UNOPENED_BY_ZERO * (count(b"#F") as f32).sqrt();
        }
        let wrong_flags = count(b"F").saturating_sub(number as usize);
        WRONG_FLAG * wrong_flags as f32 + if self.lacks_mines(cell) { TOO_FEW_MINES } else { 0.0 }
    }

    /// Whether it is a number with too few covered cells around it.
    pub fn lacks_mines(&self, cell: Cell) -> bool {
        let covered = self.grid.neighbours(cell).filter(|&near| !self.symbols[near].is_ascii_digit()).count();
        self.symbols[cell].is_ascii_digit()
            && usize::from(self.symbols[cell] - b'0') > covered + self.unseen_beside(cell)
    }

    /// Whether a cell lies on each side.
    pub fn sides_of(&self, cell: Cell) -> [bool; 4] {
        let (row, col) = self.grid.row_col(cell);
        [row == 0, col + 1 == self.grid.cols(), row + 1 == self.grid.rows(), col == 0]
    }

    /// How many of a cell's neighbours lie out of view.
    fn unseen_beside(&self, cell: Cell) -> usize {
        let sides = self.sides_of(cell);
        let is_end = |side: usize| usize::from(sides[side] && !self.open_sides[side]);
        (3 - is_end(0) - is_end(2)) * (3 - is_end(1) - is_end(3)) - 1 - self.grid.neighbours(cell).count()
    }

    /// For each cell, whether it may well be something else.
    pub fn doubts(&mut self, tiles: &[Rc<Tile>]) -> Vec<bool> {
        let is_odd = |cell: Cell| match self.symbols[cell] {
            HIDDEN => true,
            b'0' => self.clash(cell) > 0.0,
            _ => self.lacks_mines(cell),
        };
        let mut doubts: Vec<bool> = self.grid.cells().map(is_odd).collect();
        for group in 0..self.groups.len() {
            let symbol = self.symbol_of(group);
            let is_close = self.best_change(group).cost < SURE;
            for &cell in &self.groups[group].cells {
                // A number that was chosen to fit its neighbours, and not by its looks, is never passed off as seen.
                let is_overruled =
                    tiles[cell].glyph.is_some() && symbol != b'#' && tiles[cell].chances.of(&[symbol]) < 0.5;
                doubts[cell] |= is_close || is_overruled;
            }
        }
        doubts
    }
}
