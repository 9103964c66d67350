//! The definitions, word for word, over a list of every fitting layout. A set of cells is one bit a cell.

use minesweeper::{Grid, Layout, Tile, View};

pub type Cells = u64;

pub fn mines_of(layout: &Layout) -> Cells {
    layout.grid().cells().filter(|&cell| layout.is_mine(cell)).map(|cell| 1 << cell).sum()
}

pub fn members(cells: Cells) -> impl Iterator<Item = usize> {
    (0..64).filter(move |cell| cells >> cell & 1 == 1)
}

pub fn around(grid: Grid, cell: usize) -> Cells {
    grid.neighbours(cell).map(|near| 1 << near).sum()
}

/// Every subset with this many members.
pub fn subsets(cells: Cells, size: u32) -> Vec<Cells> {
    match members(cells).next() {
        _ if size == 0 => vec![0],
        Some(first) if cells.count_ones() >= size => {
            let rest = cells ^ 1 << first;
            let with_first = subsets(rest, size - 1).into_iter().map(|subset| subset | 1 << first);
            with_first.chain(subsets(rest, size)).collect()
        }
        _ => Vec::new(),
    }
}

pub struct Listed {
    grid: Grid,
    /// Each number's neighbours, and the number.
    numbers: Vec<(Cells, u32)>,
    pub covered: Cells,
    pub layouts: Vec<Cells>,
    pub safe: Cells,
    uncertain: Cells,
}

impl Listed {
    pub fn of(view: &View) -> Self {
        let grid = view.grid();
        let number = |cell| if let Tile::Open(number) = view.tile(cell) { Some(u32::from(number)) } else { None };
        let numbers: Vec<_> = grid.cells().filter_map(|cell| Some((around(grid, cell), number(cell)?))).collect();
        let covered = grid.cells().filter(|&cell| number(cell).is_none()).map(|cell| 1 << cell).sum();
        let mut layouts = subsets(covered, view.mines() as u32);
        layouts.retain(|layout| numbers.iter().all(|&(near, number)| (layout & near).count_ones() == number));
        layouts.sort_unstable();
        let (ever, always) =
            layouts.iter().fold((0, covered), |(ever, always), layout| (ever | layout, always & layout));
        Self { grid, numbers, covered, layouts, safe: covered & !ever, uncertain: ever & !always }
    }

    pub fn risk(&self, cells: Cells) -> f64 {
        self.layouts.iter().filter(|&layout| layout & cells != 0).count() as f64 / self.layouts.len() as f64
    }

    pub fn is_guess(&self, cells: Cells) -> bool {
        ![0.0, 1.0].contains(&self.risk(cells))
    }

    pub fn is_forced(&self, cells: Cells) -> bool {
        self.is_guess(cells) && (self.safe == 0 || self.is_sealed(cells))
    }

    /// Whether the uncertain ones among these cells all lie in one sealed region.
    pub fn is_sealed(&self, cells: Cells) -> bool {
        let cells = cells & self.uncertain;
        let mut region: Cells = 1 << cells.trailing_zeros();
        for _ in self.grid.cells() {
            for &(near, _) in &self.numbers {
                region |= if near & region != 0 { near & self.uncertain } else { 0 };
            }
        }
        let mines = |layout: &Cells| (layout & region).count_ones();
        let touched = members(region).fold(0, |touched, cell| touched | around(self.grid, cell));
        cells & !region == 0
            && self.layouts.iter().all(|layout| mines(layout) == mines(&self.layouts[0]))
            && touched & !region & (self.uncertain | self.safe) == 0
    }

    /// Whether cells are safe, and every one of them only because of the mine total.
    pub fn only_the_total_decides(&self) -> bool {
        let clued = self.numbers.iter().fold(0, |clued, (near, _)| clued | near) & self.covered;
        let fits = |layout: &Cells| self.numbers.iter().all(|&(near, number)| (layout & near).count_ones() == number);
        let any_total = (0..=clued.count_ones()).flat_map(|mines| subsets(clued, mines)).filter(fits);
        self.safe != 0 && clued & !any_total.fold(0, |ever, layout| ever | layout) == 0
    }
}
