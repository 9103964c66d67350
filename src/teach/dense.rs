//! A small board, thick with mines, that starts partly open. Searches for hard logic change one a cell at a time.

use crate::budget::Budget;
use crate::error::Result;
use crate::generate::Rounds;
use crate::rng::Rng;
use crate::rules::{Cell, Grid, Layout, Tile};
use crate::solver::{Known, Position};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Content {
    Open,
    Safe,
    Mine,
}

/// The mines, and the cells that start open.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DenseBoard {
    contents: Vec<Content>,
    layout: Layout,
}

impl DenseBoard {
    /// The longest side that a phone shows with cells that a finger can hit.
    pub const MOST_SIDE: usize = 9;

    /// A square one, of which a third is mines and a quarter is open.
    ///
    /// # Panics
    /// Unless the side is 2 to [`Self::MOST_SIDE`].
    pub fn random(side: usize, rng: &mut Rng) -> Self {
        assert!((2..=Self::MOST_SIDE).contains(&side));
        let grid = Grid::new(side, side).expect("a side in range");
        let mut contents = vec![Content::Mine; grid.area() / 3];
        contents.extend(vec![Content::Open; grid.area() / 4]);
        contents.resize(grid.area(), Content::Safe);
        rng.choose(&mut contents, grid.area());
        Self::new(grid, contents).expect("a board with safe cells")
    }

    fn new(grid: Grid, contents: Vec<Content>) -> Result<Self> {
        let layout = Layout::new(grid, contents.iter().map(|&content| content == Content::Mine).collect())?;
        Ok(Self { contents, layout })
    }

    /// The same board with one cell changed, or two that are near each other exchanged.
    #[must_use]
    pub fn varied(&self, rng: &mut Rng) -> Self {
        let grid = self.layout.grid();
        let mut contents = self.contents.clone();
        let cell = rng.below(grid.area());
        if rng.below(2) == 0 {
            contents[cell] = [Content::Open, Content::Safe, Content::Mine][rng.below(3)];
        } else {
            let near = grid.around(cell, 2);
            contents.swap(cell, near[rng.below(near.len())]);
        }
        match Self::new(grid, contents) {
            Ok(varied) if varied != *self => varied,
            _ => self.varied(rng),
        }
    }

    /// The mines.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The cells that start open.
    pub fn open_cells(&self) -> Vec<Cell> {
        self.layout.grid().cells().filter(|&cell| self.contents[cell] == Content::Open).collect()
    }

    /// How many safe cells touch no mine. Each would open its neighbours with no thought.
    pub fn zeros(&self) -> usize {
        self.layout.grid().cells().filter(|&cell| self.layout.is_zero(cell)).count()
    }

    /// What a player sees once these safe cells are open.
    pub fn position(&self, open: &[Cell]) -> Position {
        let mut cells = vec![Known::Nothing; self.contents.len()];
        for &cell in open {
            cells[cell] = Known::Number(self.layout.number(cell));
        }
        Position::new(self.layout.grid(), self.layout.mines(), cells)
    }

    /// How it goes from the start.
    ///
    /// # Errors
    /// `TooHard` past the work limit.
    pub fn rounds(&self, budget: &mut Budget) -> Result<Rounds> {
        Rounds::count(&self.layout, &self.open_cells(), budget)
    }

    /// One string a row: a digit for a cell that starts open, `#` for a covered safe one and `mine` for a mine.
    pub fn to_rows(&self, mine: char) -> Vec<String> {
        self.layout.grid().draw(&|cell| match self.contents[cell] {
            Content::Open => Tile::Open(self.layout.number(cell)).symbol(),
            Content::Safe => Tile::Covered.symbol(),
            Content::Mine => mine,
        })
    }
}
