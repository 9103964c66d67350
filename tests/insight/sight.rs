//! What a simulated player sees on the board. It shares no code with the analysis.

use minesweeper::{Cell, Tile, View};

/// The mines and safe cells that single numbers show.
pub struct Sight<'a> {
    view: &'a View,
    pub is_mine: Vec<bool>,
    /// The numbers that have all their mines, and still touch a safe cell.
    pub ready: Vec<Cell>,
}

impl<'a> Sight<'a> {
    pub fn of(view: &'a View) -> Self {
        let mut sight = Self { view, is_mine: vec![false; view.grid().area()], ready: Vec::new() };
        let number_at =
            |cell| if let Tile::Open(number @ 1..) = view.tile(cell) { Some((cell, number.into())) } else { None };
        let numbers: Vec<(Cell, usize)> = view.grid().cells().filter_map(number_at).collect();
        let shut = |cell| view.grid().neighbours(cell).filter(|&near| !view.tile(near).is_open());
        let (full, others): (Vec<_>, Vec<_>) =
            numbers.into_iter().partition(|&(cell, number)| shut(cell).count() == number);
        for mine in full.into_iter().flat_map(|(cell, _)| shut(cell)) {
            sight.is_mine[mine] = true;
        }
        let is_ready = |&(cell, number): &(Cell, usize)| sight.mines_around(cell).count() == number;
        sight.ready = others.into_iter().filter(is_ready).map(|(cell, _)| cell).collect();
        sight
    }

    pub fn mines_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.view.grid().neighbours(cell).filter(|&near| self.is_mine[near])
    }

    pub fn unflagged_around(&self, cell: Cell) -> Vec<Cell> {
        self.mines_around(cell).filter(|&mine| self.view.tile(mine) != Tile::Flag).collect()
    }

    /// For a number that is ready.
    pub fn safe_around(&self, cell: Cell) -> Vec<Cell> {
        self.view
            .grid()
            .neighbours(cell)
            .filter(|&near| self.view.tile(near).can_open() && !self.is_mine[near])
            .collect()
    }
}
