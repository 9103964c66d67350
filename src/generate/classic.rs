//! Boards drawn evenly, whether or not they need a guess.

use crate::error::Result;
use crate::rng::Rng;
use crate::rules::{Cell, FirstClick, Layout, Setup};

/// The cells that may hold a mine under a first-click rule, in order.
pub fn allowed_cells(setup: &Setup, rule: FirstClick, first: Cell) -> Vec<Cell> {
    let mut cells: Vec<Cell> = setup.grid.cells().collect();
    let around = setup.grid.neighbours(first);
    if rule != FirstClick::Any {
        cells[first] = Cell::MAX;
    }
    if rule == FirstClick::Opening && setup.mines + around.clone().count() < setup.grid.area() {
        around.for_each(|near| cells[near] = Cell::MAX);
    }
    cells.retain(|&cell| cell != Cell::MAX);
    cells
}

pub fn draw(setup: &Setup, first: Cell, rng: &mut Rng) -> Result<Layout> {
    let mut mined = vec![false; setup.grid.area()];
    for &cell in rng.choose(&mut allowed_cells(setup, setup.first_click, first), setup.mines) {
        mined[cell] = true;
    }
    Layout::new(setup.grid, mined)
}
