//! What single numbers show of a cell. It looks only at the cell's surroundings, so it can be asked at every move.

use crate::rules::{Cell, Tile, View};

fn numbers_around(view: &View, cell: Cell) -> impl Iterator<Item = (Cell, usize)> {
    view.grid().neighbours(cell).filter_map(|near| match view.tile(near) {
        Tile::Open(number) => Some((near, number.into())),
        _ => None,
    })
}

pub fn shut_around(view: &View, cell: Cell) -> impl Iterator<Item = Cell> {
    view.grid().neighbours(cell).filter(|&near| !view.tile(near).is_open())
}

/// Whether a number beside this shut cell has no more shut cells than mines.
pub fn is_obvious_mine(view: &View, cell: Cell) -> bool {
    numbers_around(view, cell).any(|(at, number)| shut_around(view, at).count() == number)
}

/// Whether it is shut, and a number beside it has all its mines among other, obvious ones.
pub fn is_obviously_safe(view: &View, cell: Cell) -> bool {
    let other_mines = |at| shut_around(view, at).filter(|&near| near != cell && is_obvious_mine(view, near)).count();
    !view.tile(cell).is_open() && numbers_around(view, cell).any(|(at, number)| other_mines(at) == number)
}

/// Whether an obviously safe cell lies at most `reach` rows and columns away.
pub fn has_easy_move_near(view: &View, cell: Cell, reach: usize) -> bool {
    view.grid().around(cell, reach).into_iter().any(|near| is_obviously_safe(view, near))
}
