//! What a board asks of a speed player, whoever plays it.

use serde::Serialize;
use tsify::Tsify;

use super::{Cell, Layout, zini};

/// The measures that follow from the mines alone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
pub struct Measures {
    /// The fewest left clicks that win.
    pub bbbv: usize,
    /// Connected groups of zeros.
    pub openings: usize,
    /// Connected groups of the numbers that touch no zero.
    pub islands: usize,
    /// A greedy estimate of the fewest clicks that win with flags and chords.
    pub zini: usize,
}

impl Measures {
    /// Takes time in step with the board's area.
    pub fn of(layout: &Layout) -> Self {
        let openings = Groups::of(layout, Layout::is_zero);
        let islands = Groups::of(layout, Layout::is_lone_number);
        Self {
            bbbv: openings.count + islands.group_of.iter().flatten().count(),
            openings: openings.count,
            islands: islands.count,
            zini: zini::count_clicks(layout, &openings.group_of),
        }
    }
}

/// Cells of one sort, joined where they touch.
struct Groups {
    count: usize,
    /// For each cell of that sort, the first cell of its group.
    group_of: Vec<Option<Cell>>,
}

impl Groups {
    fn of(layout: &Layout, belongs: fn(&Layout, Cell) -> bool) -> Self {
        let grid = layout.grid();
        let (mut count, mut group_of, mut pending) = (0, vec![None; grid.area()], Vec::new());
        for first in grid.cells() {
            pending.push(first);
            while let Some(cell) = pending.pop() {
                if group_of[cell].is_none() && belongs(layout, cell) {
                    group_of[cell] = Some(first);
                    pending.extend(grid.neighbours(cell));
                }
            }
            count += usize::from(group_of[first] == Some(first));
        }
        Self { count, group_of }
    }
}
