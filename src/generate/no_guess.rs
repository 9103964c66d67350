//! Boards that logic alone clears: drawn until one does, or else repaired. See `docs/generator.md`.

use super::classic::allowed_cells;
use super::coin_flip_filter::CoinFlipFilter;
use super::field::{Field, PaddedCell};
use super::repair::Repair;
use super::{Deal, Generator};
use crate::budget::{Budget, Spent};
use crate::error::{Error, Result};
use crate::rng::Rng;
use crate::rules::{Cell, FirstClick, Layout, Setup};
use crate::solver;

/// Enough draws that a board which passes one time in a hundred is never missed.
const MAX_DRAWS: usize = 5000;
const MAX_PASSES: usize = 20_000;
/// A board that this many passes do not mend is probably going round in circles.
const PASSES_PER_BOARD: usize = 32;
/// A position that takes longer to count is treated as stuck.
const COUNT_LIMIT: usize = 2_000_000;

const STEPS_PER_DRAWN_MINE: usize = 8;
const STEPS_PER_SOLVED_CELL: usize = 40;
const STEPS_PER_COPIED_CELL: usize = 10;

pub fn deal(setup: &Setup, first: Cell, budget: &mut Budget) -> Result<Deal> {
    let mut search = Search::new(setup, first);
    let Ok(Some(generator)) = search.run(budget) else { return Err(no_board(setup)) };
    search.to_deal(generator)
}

pub fn no_board(setup: &Setup) -> Error {
    Error::NoBoard { rows: setup.grid.rows(), cols: setup.grid.cols(), mines: setup.mines }
}

pub struct Search {
    pub field: Field,
    pub rng: Rng,
    pub first: PaddedCell,
    pub mines: usize,
    /// Where a mine may lie. The current board's mines come first.
    pub allowed: Vec<PaddedCell>,
    /// The first board that the first click won, kept in case there is no other.
    pub last_resort: Option<(Vec<PaddedCell>, Generator)>,
}

impl Search {
    pub fn new(setup: &Setup, first: Cell) -> Self {
        let field = Field::new(setup.grid);
        // No logic clears a board whose first click is a mine.
        let rule = if setup.first_click == FirstClick::Any { FirstClick::Safe } else { setup.first_click };
        let mut allowed = allowed_cells(setup, rule, first);
        for cell in &mut allowed {
            *cell = field.spot(*cell);
        }
        let first = field.spot(first);
        Self { field, rng: Rng::new(&setup.seed), first, mines: setup.mines, allowed, last_resort: None }
    }

    /// The board in the field.
    pub fn to_deal(&self, generator: Generator) -> Result<Deal> {
        let mined = self.field.grid.cells().map(|cell| self.field.is_mine(self.field.spot(cell)));
        Ok(Deal { layout: Layout::new(self.field.grid, mined.collect())?, generator })
    }

    /// Leaves the board that it finds in the field.
    fn run(&mut self, budget: &mut Budget) -> Result<Option<Generator>, Spent> {
        if self.mines == 0 || self.mines == self.allowed.len() {
            self.start(Generator::Uniform, budget)?;
            return Ok(Some(Generator::Uniform));
        }
        if self.find_by_drawing(budget)? {
            return Ok(Some(Generator::Uniform));
        }
        if self.find_by_repair(budget)? {
            return Ok(Some(Generator::Repaired));
        }
        let Some((mines, generator)) = &self.last_resort else { return Ok(None) };
        self.field.start(mines, self.first);
        Ok(Some(*generator))
    }

    /// How many boards are worth drawing. It is fixed beforehand, so giving up favours no board.
    fn draws(&self) -> usize {
        let area = self.field.grid.area();
        let is_sparse = self.mines * 9 <= area * 2;
        if area <= 36 || (area <= 600 && is_sparse) {
            MAX_DRAWS
        } else if self.mines * 4 <= area {
            300_000 / area
        } else {
            4000 / area
        }
    }

    pub fn draw(&mut self, budget: &mut Budget) -> Result<(), Spent> {
        self.rng.choose(&mut self.allowed, self.mines);
        budget.spend(self.mines * STEPS_PER_DRAWN_MINE + self.field.span())
    }

    /// Begins a clean solve of the current board. Returns whether the first click wins it.
    fn start(&mut self, generator: Generator, budget: &mut Budget) -> Result<bool, Spent> {
        budget.spend(self.field.grid.area() * STEPS_PER_SOLVED_CELL)?;
        let mines = &self.allowed[..self.mines];
        let is_won = self.field.start(mines, self.first);
        if is_won && self.last_resort.is_none() {
            self.last_resort = Some((mines.to_vec(), generator));
        }
        Ok(is_won)
    }

    fn find_by_drawing(&mut self, budget: &mut Budget) -> Result<bool, Spent> {
        let mut filter = CoinFlipFilter::new(&self.field, self.first);
        for _ in 0..self.draws() {
            self.draw(budget)?;
            if !filter.rejects(&self.allowed[..self.mines])
                && !self.start(Generator::Uniform, budget)?
                && self.solve_completely(budget)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn solve_completely(&mut self, budget: &mut Budget) -> Result<bool, Spent> {
        while !self.field.deduce() {
            let position = self.field.position(self.mines);
            let proven = budget.within(COUNT_LIMIT, |budget| solver::certain(&position, budget)).unwrap_or_default();
            // This also tells a spent budget from a count that met its own limit.
            budget.spend(self.field.grid.area() * STEPS_PER_COPIED_CELL)?;
            if proven.iter().all(|&(_, is_mine)| is_mine) {
                return Ok(false);
            }
            for (cell, _) in proven {
                self.field.settle(self.field.spot(cell));
            }
        }
        Ok(true)
    }

    /// Makes the board that it finds the current one.
    pub fn find_by_repair(&mut self, budget: &mut Budget) -> Result<bool, Spent> {
        // After this many first-click wins, there is taken to be nothing else.
        let enough_wins = 40 + 200_000 / self.field.span();
        let (mut wins, mut clumping) = (0, 0);
        let mut keeps_board = false;
        for pass in 0..MAX_PASSES {
            if !keeps_board || pass % PASSES_PER_BOARD == 0 {
                self.draw(budget)?;
                clumping = 0;
            }
            if self.start(Generator::Repaired, budget)? {
                keeps_board = self.hinder_the_flood().is_some();
                wins += 1;
                if wins == enough_wins {
                    break;
                }
            } else if self.field.deduce() {
                return Ok(true);
            } else {
                keeps_board = Repair::new(&mut self.field, &mut self.rng, &mut clumping).finish(pass, budget)?;
                self.gather_mines();
            }
        }
        Ok(false)
    }

    /// Moves one mine of a board that the first click won. With very few mines or very few safe cells,
    /// starting afresh would nearly always end in another such board.
    fn hinder_the_flood(&mut self) -> Option<()> {
        let Self { field, rng, allowed, .. } = self;
        let from = rng.below(field.settled.len());
        let (earlier, later) = field.settled.split_at(from);
        let &clue = later.iter().chain(earlier).find(|&&clue| field.window(clue) != [0, 0])?;
        let mine = field.first_in(clue, field.window(clue)[1]);
        // No flood passes a mine on a corner's diagonal neighbour.
        let inside_corner = match rng.below(2) {
            0 => field.spot(0) + field.stride + 1,
            _ => field.spot(field.grid.area() - 1) - field.stride - 1,
        };
        let aims_at_corner = rng.below(2) == 0 && !field.is_mine(inside_corner);
        let target = if aims_at_corner { inside_corner } else { field.settled[from] };
        let index_of = |spot| allowed.iter().position(|&allowed| allowed == spot);
        let (mine, target) = (index_of(mine)?, index_of(target)?);
        allowed.swap(mine, target);
        Some(())
    }

    /// Makes the field's mines the current board.
    pub fn gather_mines(&mut self) {
        let mut found = 0;
        for index in 0..self.allowed.len() {
            if self.field.is_mine(self.allowed[index]) {
                self.allowed.swap(found, index);
                found += 1;
            }
        }
    }
}
