//! Slow, obvious answers, and small random positions to ask about.

use minesweeper::solver::Position;
use minesweeper::{Game, Grid, Move, Options};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

#[derive(Debug, Clone)]
pub struct Case {
    pub rows: Vec<String>,
    pub mines: usize,
}

impl Case {
    pub fn new(rows: &[&str], mines: usize) -> Self {
        Self { rows: rows.iter().map(|row| row.to_string()).collect(), mines }
    }

    pub fn of(game: &Game) -> Self {
        Self { rows: game.view().to_rows(), mines: game.view().mines() }
    }

    pub fn position(&self) -> Position {
        Position::parse(&self.rows, self.mines).unwrap()
    }

    pub fn grid(&self) -> Grid {
        Grid::new(self.rows.len(), self.rows[0].len()).unwrap()
    }

    pub fn number(&self, cell: usize) -> Option<usize> {
        let (row, col) = self.grid().row_col(cell);
        char::from(self.rows[row].as_bytes()[col]).to_digit(10).map(|number| number as usize)
    }

    pub fn covered(&self) -> Vec<usize> {
        self.grid().cells().filter(|&cell| self.number(cell).is_none()).collect()
    }

    /// Every layout that fits, one bit a cell.
    pub fn layouts(&self) -> Vec<u64> {
        let (grid, covered) = (self.grid(), self.covered());
        let mask = |cell| grid.neighbours(cell).fold(0_u64, |mask, near| mask | 1 << near);
        let clues: Vec<_> = grid.cells().filter_map(|cell| Some((mask(cell), self.number(cell)?))).collect();
        (0..1_u32 << covered.len())
            .filter(|choice| choice.count_ones() as usize == self.mines)
            .map(|choice| {
                covered.iter().enumerate().fold(0, |layout, (bit, cell)| layout | u64::from(choice >> bit & 1) << cell)
            })
            .filter(|layout| clues.iter().all(|&(mask, number)| (layout & mask).count_ones() as usize == number))
            .collect()
    }

    /// Each cell's chance of being a mine, or `None` if no layout fits.
    pub fn odds(&self) -> Option<Vec<f64>> {
        let layouts = self.layouts();
        let share =
            |cell| layouts.iter().filter(|&&layout| layout >> cell & 1 == 1).count() as f64 / layouts.len() as f64;
        (!layouts.is_empty()).then(|| self.grid().cells().map(share).collect())
    }
}

/// A real board with scattered cells open, each with a chance of `open_percent`.
pub fn scattered(seed: u64, rows: usize, cols: usize, mines: usize, open_percent: u32) -> Case {
    let mut rng = SplitMix64::seed_from_u64(seed);
    let size = Options { rows: Some(rows), cols: Some(cols), mines: Some(mines), ..Options::default() };
    let mut game =
        Game::new(&Options { seed: Some(seed.to_string()), first_click: minesweeper::FirstClick::Any, ..size })
            .unwrap();
    game.play(Move::reveal(0)).unwrap();
    let layout = game.layout().unwrap();
    let mut symbol = |cell| match layout.is_mine(cell) || rng.next_u32() % 100 >= open_percent {
        true => '#',
        false => char::from(b'0' + layout.number(cell)),
    };
    Case { rows: (0..rows).map(|row| (0..cols).map(|col| symbol(row * cols + col)).collect()).collect(), mines }
}

/// Positions small enough for brute force. One in five has a wrong mine total.
pub fn small_cases(count: u64) -> impl Iterator<Item = Case> {
    let case = |seed: u64| {
        let (rows, cols) = [(1, 12), (2, 8), (3, 6), (4, 5), (5, 4), (5, 5)][seed as usize % 6];
        let mut case = scattered(seed, rows, cols, seed as usize / 6 % 9, 30 + (seed % 7 * 8) as u32);
        case.mines += usize::from(seed.is_multiple_of(5));
        case
    };
    (0..count).map(case).filter(|case| case.covered().len() <= 16)
}

/// The positions of a JSON Lines file, each with its name and exact odds.
pub fn read_positions(text: &str) -> Vec<(String, Case, Vec<f64>)> {
    let read = |line| {
        let json: serde_json::Value = serde_json::from_str(line).unwrap();
        let rows = serde_json::from_value(json["rows"].clone()).unwrap();
        let odds: Vec<Vec<f64>> = serde_json::from_value(json["p"].clone()).unwrap();
        (json["id"].to_string(), Case { rows, mines: json["mines"].as_u64().unwrap() as usize }, odds.concat())
    };
    text.lines().map(read).collect()
}

/// The committed positions, and the full set where it lies beside the checkout.
pub fn known_positions() -> Vec<(String, Case, Vec<f64>)> {
    let mut positions = read_positions(include_str!("../fixtures/positions.jsonl"));
    match std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/positions/positions.jsonl")) {
        Ok(text) => positions.extend(read_positions(&text)),
        Err(_) => {
            // Written directly, since the test runner hides `eprintln!`.
            std::io::Write::write_all(&mut std::io::stderr(), b"SKIPPED: ../shared/positions is absent\n").unwrap();
        }
    }
    positions
}
