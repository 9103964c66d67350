//! What the numbers say of blank tiles. A zero opens its neighbours, so a stretch of blanks is all open or all covered.

use std::rc::Rc;

use super::draft::Draft;
use super::names::{FEW, Looks};
use super::order::sorted_by;
use super::tile::Tile;
use crate::rules::{Cell, Grid};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// The numbers need mines in its stretch, or a flag touches that.
    Needed,
    /// Its stretch has several cells, and the numbers do without them.
    Spare,
    /// The numbers do not tell, or it is not blank.
    Unknown,
}

/// A verdict for each cell. `draft` has every blank as covered.
pub fn judge(mut draft: Draft, tiles: &[Rc<Tile>], open: &Looks) -> Vec<Verdict> {
    let grid = draft.grid;
    let unlike_open = |stretch: &[Cell]| {
        stretch.iter().take(9).map(|&cell| open.distance(&tiles[cell].look)).sum::<f32>() / stretch.len().min(9) as f32
    };
    // A number between two stretches could take its mines from either. The one that looks more open gives way.
    let stretches = sorted_by(stretches(grid, tiles), |stretch| unlike_open(stretch));
    let mut verdicts = vec![Verdict::Unknown; grid.area()];
    for stretch in stretches {
        draft.write(&stretch, b'0');
        let around = stretch.iter().flat_map(|&cell| grid.neighbours(cell));
        let marked: Vec<Cell> = around.filter(|&near| tiles[near].is_marked()).collect();
        let objections = marked.iter().filter(|&&near| draft.symbols[near] == b'F' || draft.lacks_mines(near)).count();
        // One objection among many may be a misread cell's.
        let verdict = match objections {
            0 if stretch.len() > FEW && !marked.is_empty() => Verdict::Spare,
            _ if 12 * objections > marked.len() => Verdict::Needed,
            _ => Verdict::Unknown,
        };
        if objections > 0 {
            draft.write(&stretch, b'#');
        }
        stretch.iter().for_each(|&cell| verdicts[cell] = verdict);
    }
    verdicts
}

fn stretches(grid: Grid, tiles: &[Rc<Tile>]) -> Vec<Vec<Cell>> {
    let mut left: Vec<bool> = tiles.iter().map(|tile| tile.glyph.is_none()).collect();
    let mut stretches = Vec::new();
    for start in grid.cells() {
        if !std::mem::take(&mut left[start]) {
            continue;
        }
        let mut stretch = vec![start];
        let mut next = 0;
        while let Some(&cell) = stretch.get(next) {
            stretch.extend(grid.neighbours(cell).filter(|&near| std::mem::take(&mut left[near])));
            next += 1;
        }
        stretches.push(stretch);
    }
    stretches
}
