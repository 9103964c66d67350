//! Puzzles on a named pattern: positions from generated games, cut down to the part around it.

use std::ops::Range;

use super::Puzzle;
use crate::budget::Budget;
use crate::error::Result;
use crate::rng::Rng;
use crate::rules::{Board, Cell, Grid, Layout, Move};
use crate::solver::{Pattern, Position, go_together, patterns_in, prove_safe, with_obvious_mines};

/// The longest side that a narrow phone shows with cells that a finger can hit.
const MOST_SIDE: usize = 8;
const LEAST_SIDE: usize = 4;
/// The most screens in a puzzle's proof.
const MOST_SCREENS: usize = 5;
/// How many margins are tried around one pattern.
const CUTS_TRIED: usize = 6;
/// The side and the mines of the games that are played: as dense as expert, and for counting small enough to end soon.
const GAME: (usize, usize) = (16, 52);
const COUNTING_GAME: (usize, usize) = (8, 14);

pub struct CutOut<'a> {
    pub rng: &'a mut Rng,
    pub pattern: Pattern,
}

impl CutOut<'_> {
    /// Plays by single numbers, and looks for the pattern wherever they stall. It never meets a mine.
    pub fn play_a_game(&mut self, budget: &mut Budget) -> Result<Option<Puzzle>> {
        let (side, mines) = if self.pattern == Pattern::Counting { COUNTING_GAME } else { GAME };
        let grid = Grid::new(side, side)?;
        let mut mined = vec![false; grid.area()];
        self.rng.choose(&mut grid.cells().collect::<Vec<_>>(), mines).iter().for_each(|&cell| mined[cell] = true);
        let mut whole = KnownBoard::new(Layout::new(grid, mined)?);
        let mut safe: Vec<Cell> = grid.cells().filter(|&cell| whole.layout.is_zero(cell)).take(1).collect();
        while !safe.is_empty() {
            whole.open(&safe);
            let known = whole.stall(self.pattern, budget)?;
            let proof = prove_safe(&known, &|_| true, budget)?.and_then(|hint| hint.proof);
            let mut sightings: Vec<Vec<Cell>> = patterns_in(&known, budget)?
                .iter()
                .filter(|found| found.pattern == Some(self.pattern))
                .map(|found| found.clues().collect())
                .collect();
            if let Some(proof) = proof.as_ref().filter(|proof| proof.pattern() == self.pattern) {
                let undecided =
                    grid.cells().filter(|&cell| self.pattern == Pattern::Counting && known.is_unknown(cell));
                sightings.push(proof.clues().into_iter().chain(undecided).collect());
            }
            for cells in sightings.iter().cycle().take(CUTS_TRIED * sightings.len()) {
                if let Some(puzzle) = self.cut(&whole, cells, budget)? {
                    return Ok(Some(puzzle));
                }
            }
            let by_luck = grid.cells().filter(|&cell| known.is_unknown(cell) && !whole.layout.is_mine(cell)).take(1);
            safe = match proof {
                Some(proof) => proof.conclusion().0,
                None => by_luck.collect(),
            };
        }
        Ok(None)
    }

    /// The part around these cells, as a board of its own, if its simplest proof still has the pattern.
    fn cut(&mut self, whole: &KnownBoard, cells: &[Cell], budget: &mut Budget) -> Result<Option<Puzzle>> {
        let grid = whole.layout.grid();
        let (rows, cols): (Vec<usize>, Vec<usize>) = cells.iter().map(|&cell| grid.row_col(cell)).unzip();
        let (Some(rows), Some(cols)) = (self.span(&rows, grid.rows()), self.span(&cols, grid.cols())) else {
            return Ok(None);
        };
        let inside: Vec<Cell> =
            rows.clone().flat_map(|row| cols.clone().map(move |col| row * grid.cols() + col)).collect();
        let mined = inside.iter().map(|&cell| whole.layout.is_mine(cell)).collect();
        // The numbers on the rim lose the mines beyond it, which may give the answer away. So the part is judged anew.
        let mut part = KnownBoard::new(Layout::new(Grid::new(rows.len(), cols.len())?, mined)?);
        part.open(
            &(0..inside.len()).filter(|&cell| whole.board.view().tile(inside[cell]).is_open()).collect::<Vec<_>>(),
        );
        let mut known = part.stall(self.pattern, budget)?;
        known.has_total = self.pattern == Pattern::Counting;

        let Some(proof) = prove_safe(&known, &|_| true, budget)?.and_then(|hint| hint.proof) else { return Ok(None) };
        let screens = proof.inferences().chunk_by(go_together).count();
        if proof.pattern() != self.pattern || !(1..=MOST_SCREENS).contains(&screens) {
            return Ok(None);
        }
        Puzzle::of_position(&known, &proof, budget)
    }

    /// Rows or columns that hold these and their neighbours, with up to two more at each end.
    fn span(&mut self, lines: &[usize], length: usize) -> Option<Range<usize>> {
        let mut margin = || if self.pattern == Pattern::Counting { 1 } else { 1 + self.rng.below(3) };
        let span = lines.iter().min()?.saturating_sub(margin())..(lines.iter().max()? + 1 + margin()).min(length);
        (LEAST_SIDE..=MOST_SIDE).contains(&span.len()).then_some(span)
    }
}

/// A board whose mines are known to whoever plays it.
struct KnownBoard {
    layout: Layout,
    board: Board,
}

impl KnownBoard {
    fn new(layout: Layout) -> Self {
        Self { board: Board::new(layout.grid(), layout.mines()), layout }
    }

    fn open(&mut self, cells: &[Cell]) {
        for &cell in cells {
            self.board.play(Move::reveal(cell), Some(&self.layout), false);
        }
    }

    /// Opens all that single numbers prove safe, unless those are the pattern. The answer has the obvious mines.
    fn stall(&mut self, pattern: Pattern, budget: &mut Budget) -> Result<Position> {
        loop {
            let known = with_obvious_mines(&Position::of(self.board.view()), budget)?;
            let safe = if pattern == Pattern::Basic { Vec::new() } else { known.plainly_safe(budget)? };
            if safe.is_empty() {
                return Ok(known);
            }
            self.open(&safe);
        }
    }
}
