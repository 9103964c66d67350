//! Names the groups, by their looks and by how well the numbers then agree with their neighbours.

use std::rc::Rc;

use super::blanks::{self, Verdict};
use super::draft::{Draft, HIDDEN};
use super::groups::group;
use super::names::{self, Examples, FEW, Name};
use super::order::sorted_by;
use super::tile::Tile;
use crate::rules::{Cell, Grid};
use crate::solver::Cut;

/// A name is sure if every other costs this much more.
const SURE: f32 = 2.0;
/// Two looks this near may be of one tile.
const ALIKE: f32 = 5.0;
const MOST_ROUNDS: usize = 8;

pub struct Group {
    pub cells: Vec<Cell>,
    /// The cheapest by looks comes first.
    pub names: Vec<Name>,
    /// The cells, and those around them.
    reach: Vec<Cell>,
}

pub struct Naming {
    pub draft: Draft,
    /// Those of glyphs come first, and then those of blanks.
    pub groups: Vec<Group>,
}

impl Naming {
    pub fn of(grid: Grid, tiles: &[Rc<Tile>], cut: Cut) -> Self {
        let mut naming = Self { draft: Draft { grid, cut, symbols: vec![b'#'; grid.area()] }, groups: Vec::new() };
        let (blanks, glyphs): (Vec<_>, Vec<_>) =
            group(tiles).into_iter().partition(|cells| tiles[cells[0]].glyph.is_none());
        let first_blank = glyphs.len();
        for cells in glyphs {
            naming.add(names::of_glyphs(tiles, &cells), cells);
        }
        naming.add_blanks(tiles, &blanks);
        // The blanks were judged by glyphs that have since been renamed.
        if naming.settle(0) {
            naming.groups.truncate(first_blank);
            blanks.iter().for_each(|cells| naming.draft.write(cells, b'#'));
            naming.add_blanks(tiles, &blanks);
            naming.settle(0);
        }
        naming
    }

    fn add(&mut self, names: Vec<Name>, cells: Vec<Cell>) {
        let mut reach: Vec<Cell> =
            cells.iter().flat_map(|&cell| self.draft.grid.neighbours(cell).chain([cell])).collect();
        reach.sort_unstable();
        reach.dedup();
        self.draft.write(&cells, names[0].symbol);
        self.groups.push(Group { cells, names, reach });
    }

    fn add_blanks(&mut self, tiles: &[Rc<Tile>], blanks: &[Vec<Cell>]) {
        let first = self.groups.len();
        let (examples, verdicts) = self.examples(tiles);
        let has_flags = self.groups.iter().any(|group| group.names[0].symbol == b'F' && group.cells.len() > 2 * FEW);
        for group in self.groups.iter_mut().filter(|group| group.cells.len() <= FEW) {
            group.names = examples.of_stray_glyph(tiles, &group.cells, has_flags);
        }
        for cells in blanks {
            // On some skins an open blank is very like a covered one.
            let parts: (Vec<_>, Vec<_>) = cells.iter().partition(|&&cell| verdicts[cell] == Verdict::Needed);
            for part in [parts.0, parts.1].into_iter().filter(|part| !part.is_empty()) {
                self.add(examples.of_blanks(tiles, &part), part);
            }
        }
        // Blanks that lie side by side hold each other to their names, so a bad start would stay. Two are tried.
        self.settle(first);
        let by_looks = (self.cost(), self.draft.clone());
        for Group { cells, .. } in &self.groups[first..] {
            self.draft.write(cells, if verdicts[cells[0]] == Verdict::Needed { b'#' } else { b'0' });
        }
        self.settle(first);
        if by_looks.0 < self.cost() {
            self.draft = by_looks.1;
        }
    }

    fn examples(&self, tiles: &[Rc<Tile>]) -> (Examples, Vec<Verdict>) {
        let mut examples = Examples::default();
        for Group { cells, .. } in &self.groups {
            let least = if cells.len() > FEW { 0.7 } else { 0.98 };
            let is_clear = |&&cell: &&Cell| {
                self.draft.symbols[cell].is_ascii_digit() && tiles[cell].chances.of(&[self.draft.symbols[cell]]) > least
            };
            cells.iter().filter(is_clear).for_each(|&cell| examples.open.add(tiles[cell].look));
        }
        let verdicts = blanks::judge(self.draft.clone(), tiles, &examples.open);
        // One cell that is being pressed can join open cells to covered ones, so a look that is taken stays so.
        for (cell, tile) in tiles.iter().enumerate() {
            let is_covered = verdicts[cell] == Verdict::Needed || self.draft.symbols[cell] == b'F';
            if is_covered && examples.open.distance(&tile.look) > ALIKE {
                examples.covered.add(tile.look);
            }
        }
        for (tile, &verdict) in tiles.iter().zip(&verdicts) {
            if verdict == Verdict::Spare
                && !examples.covered.is_empty()
                && examples.covered.distance(&tile.look) > ALIKE
            {
                examples.open.add(tile.look);
            }
        }
        (examples, verdicts)
    }

    pub fn symbol_of(&self, group: usize) -> u8 {
        self.draft.symbols[self.groups[group].cells[0]]
    }

    pub fn rename(&mut self, group: usize, symbol: u8) {
        self.draft.write(&self.groups[group].cells, symbol);
    }

    /// Renames the groups from `first` on while that gains, the greatest gains first. Returns whether it renamed any.
    fn settle(&mut self, first: usize) -> bool {
        for round in 0..MOST_ROUNDS {
            let changes = (first..self.groups.len()).map(|group| self.best_change(group).cost).zip(first..);
            let gains: Vec<(f32, usize)> = changes.filter(|&(cost, _)| cost < 0.0).collect();
            if gains.is_empty() {
                return round > 0;
            }
            for (_, group) in sorted_by(gains, |&(cost, _)| cost) {
                let name = self.best_change(group);
                if name.cost < 0.0 {
                    self.rename(group, name.symbol);
                }
            }
        }
        true
    }

    /// The best other name for a group, with what it would cost more. Names that are surely worse are not weighed.
    fn best_change(&mut self, group: usize) -> Name {
        let current = self.symbol_of(group);
        let now = self.cost_by_looks(group) + self.clashes_around(group);
        let mut best = Name { symbol: current, cost: SURE };
        for name in self.groups[group].names.clone() {
            if name.symbol != current && name.cost - now < best.cost {
                self.rename(group, name.symbol);
                let cost = name.cost + self.clashes_around(group) - now;
                best = if cost < best.cost { Name { cost, ..name } } else { best };
            }
        }
        self.rename(group, current);
        best
    }

    fn cost(&self) -> f32 {
        let looks: f32 = (0..self.groups.len()).map(|group| self.cost_by_looks(group)).sum();
        looks + self.draft.grid.cells().map(|cell| self.draft.clash(cell)).sum::<f32>()
    }

    fn cost_by_looks(&self, group: usize) -> f32 {
        let current = self.groups[group].names.iter().find(|name| name.symbol == self.symbol_of(group));
        current.map_or(0.0, |name| name.cost)
    }

    fn clashes_around(&self, group: usize) -> f32 {
        self.groups[group].reach.iter().map(|&cell| self.draft.clash(cell)).sum()
    }

    /// For each cell, whether it was named against its looks.
    pub fn overruled(&self) -> Vec<bool> {
        let is_overruled = |group: usize| self.cost_by_looks(group) > self.groups[group].names[0].cost + SURE;
        self.group_of_each_cell().into_iter().map(is_overruled).collect()
    }

    /// For each cell, whether it may well be something else.
    pub fn doubts(&mut self, tiles: &[Rc<Tile>]) -> Vec<bool> {
        let is_odd = |cell: Cell| match self.draft.symbols[cell] {
            HIDDEN => true,
            b'0' => self.draft.clash(cell) > 0.0,
            _ => self.draft.lacks_mines(cell),
        };
        // A name that was chosen to fit the neighbours is never passed off as seen.
        let mut doubts = self.overruled();
        doubts.iter_mut().enumerate().for_each(|(cell, doubt)| *doubt |= is_odd(cell));
        for group in 0..self.groups.len() {
            let symbol = self.symbol_of(group);
            let is_close = self.best_change(group).cost < SURE;
            let least = match symbol {
                b'#' => 0.0,
                _ if self.groups[group].cells.len() <= FEW => 0.75,
                b'F' => 0.0,
                _ => 0.4,
            };
            for &cell in &self.groups[group].cells {
                let is_unlike = tiles[cell].glyph.is_some() && tiles[cell].chances.of(&[symbol]) < least;
                doubts[cell] |= is_close || is_unlike;
            }
        }
        doubts
    }

    pub fn group_of_each_cell(&self) -> Vec<usize> {
        let mut groups = vec![0; self.draft.grid.area()];
        for (index, group) in self.groups.iter().enumerate() {
            group.cells.iter().for_each(|&cell| groups[cell] = index);
        }
        groups
    }
}
