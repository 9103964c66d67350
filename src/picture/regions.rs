//! Stretches of blank tiles. A zero opens its neighbours, so a stretch is either all open or all covered.

use crate::rules::{Cell, Grid};

/// The cells of each stretch.
pub fn find(grid: Grid, is_blank: impl Fn(Cell) -> bool) -> Vec<Vec<Cell>> {
    let mut left: Vec<bool> = grid.cells().map(is_blank).collect();
    let mut regions = Vec::new();
    for start in grid.cells() {
        if !std::mem::take(&mut left[start]) {
            continue;
        }
        let mut region = vec![start];
        let mut next = 0;
        while let Some(&cell) = region.get(next) {
            region.extend(grid.neighbours(cell).filter(|&near| std::mem::take(&mut left[near])));
            next += 1;
        }
        regions.push(region);
    }
    regions
}
