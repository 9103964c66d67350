//! A board's measures, against their definitions followed word for word.

use std::collections::BTreeSet;

use minesweeper::{Cell, Layout, Measures, Pace};
use proptest::prelude::*;

use crate::support::seeded;

type Cells = BTreeSet<Cell>;

fn around(layout: &Layout, cells: &Cells) -> Cells {
    cells.iter().flat_map(|&cell| layout.grid().neighbours(cell).chain([cell])).collect()
}

fn groups(layout: &Layout, cells: &Cells) -> BTreeSet<Cells> {
    let group = |&cell| {
        let mut group = Cells::from([cell]);
        loop {
            let grown = &around(layout, &group) & cells;
            if grown == group {
                return group;
            }
            group = grown;
        }
    };
    cells.iter().map(group).collect()
}

fn measure_slowly(layout: &Layout) -> Measures {
    let grid = layout.grid();
    let (mines, safe): (Cells, Cells) = grid.cells().partition(|&cell| layout.is_mine(cell));
    let zeros: Cells = safe.iter().copied().filter(|&cell| layout.number(cell) == 0).collect();
    let lone = &safe - &around(layout, &zeros);
    let openings = groups(layout, &zeros);
    let mut units: Vec<Cells> = lone.iter().map(|&cell| [cell].into()).chain(openings.clone()).collect();
    let bbbv = units.len();

    let mut by_column: Vec<Cell> = safe.iter().copied().collect();
    by_column.sort_by_key(|&cell| (grid.row_col(cell).1, cell));
    let (mut open, mut unflagged, mut zini) = (Cells::new(), mines, 0);
    while !units.is_empty() {
        let near = |cell| around(layout, &[cell].into());
        let cost = |cell| (&near(cell) & &unflagged).len() + 1 + usize::from(!open.contains(&cell));
        let gain = |cell| units.iter().filter(|unit| !unit.is_disjoint(&near(cell))).count();
        let premium = |cell| gain(cell) as i32 - cost(cell) as i32;
        // Of equal premiums, `max_by_key` keeps the last.
        let best =
            by_column.iter().copied().filter(|cell| !zeros.contains(cell)).rev().max_by_key(|&cell| premium(cell));
        if let Some(cell) = best.filter(|&cell| premium(cell) >= 0) {
            zini += cost(cell);
            unflagged = &unflagged - &near(cell);
            open.extend(&near(cell) & &safe);
        } else {
            zini += 1;
            open.extend(by_column.iter().find(|cell| units.iter().any(|unit| unit.contains(cell))));
        }
        for opening in &openings {
            if !opening.is_disjoint(&open) {
                open.extend(around(layout, opening));
            }
        }
        units.retain(|unit| !unit.is_subset(&open));
    }
    Measures { bbbv, openings: openings.len(), islands: groups(layout, &lone).len(), zini }
}

fn any_layout() -> impl Strategy<Value = Layout> {
    use prop::collection::vec;
    let mined = (1..11_usize, 1..11_usize, 0.0..0.4)
        .prop_flat_map(|(rows, cols, share)| vec(vec(prop::bool::weighted(share), cols), rows));
    mined.prop_filter_map("no safe cell", |rows| {
        let draw = |row: &Vec<bool>| row.iter().map(|&is_mine| if is_mine { '*' } else { '.' }).collect();
        Layout::parse(&rows.iter().map(draw).collect::<Vec<String>>()).ok()
    })
}

#[test]
fn chords_save_three_clicks_on_the_ring_around_a_mine() {
    let measures = Measures::of(&Layout::parse(&["...", ".*.", "..."]).unwrap());
    assert_eq!(measures, Measures { bbbv: 8, openings: 0, islands: 1, zini: 5 });
}

#[test]
fn a_pace_needs_time_and_clicks() {
    assert_eq!(Pace::new(30, 24, 12_000), Pace { bbbv_per_second: Some(2.5), efficiency: Some(1.25) });
    assert_eq!(Pace::new(1, 0, 0), Pace { bbbv_per_second: None, efficiency: None });
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_board_measures_as_defined(layout in any_layout()) {
        prop_assert_eq!(Measures::of(&layout), measure_slowly(&layout), "{:?}", layout.to_rows());
    }
}
