//! Looks for the simplest proof that a cell is safe: one clue, two, a small set, then the total.

use super::clue::{Clue, Finding};
use super::count::count;
use super::failure::{Result, unless_too_hard};
use super::position::Position;
use super::proof::{Local, Plan, forces_safe};
use crate::budget::Budget;
use crate::rules::{Cell, Grid};

/// How many proofs of one kind are trimmed and compared.
const PROOFS_COMPARED: usize = 12;
/// The most steps spent on trying one set of clues, or on shortening one proof.
const SET_LIMIT: usize = 40_000_000;
const TRIM_LIMIT: usize = 150_000_000;

pub struct Prover<'a> {
    position: &'a Position,
    /// Which cells a proof may end at.
    wanted: &'a dyn Fn(Cell) -> bool,
    /// The position with all that has been deduced.
    pub known: Position,
    /// Its clues that still touch unknown cells.
    pub clues: Vec<Clue>,
    /// Each deduction, with how many had been made before the round that found it.
    trail: Vec<(Local, usize)>,
    /// For each cell, the length of the trail once it was decided, or 0.
    decided_by: Vec<u16>,
}

impl<'a> Prover<'a> {
    pub fn new(position: &'a Position, wanted: &'a dyn Fn(Cell) -> bool) -> Self {
        let decided_by = vec![0; position.cells.len()];
        Self { position, wanted, known: position.clone(), clues: Vec::new(), trail: Vec::new(), decided_by }
    }

    /// A proof from one- and two-clue steps. Without one, `known` holds all that they decide.
    pub fn by_local_steps(&mut self, budget: &mut Budget) -> Result<Option<Plan>> {
        let mut active: Vec<Cell> = self.position.grid.cells().collect();
        loop {
            self.clues = self.known.clues(&active, budget)?;
            active = cells_of(&self.clues);
            let mut found = Vec::new();
            for clue in &self.clues {
                if let Some(finding) = clue.alone() {
                    found.push(([clue.at; 2], finding));
                }
            }
            if found.is_empty() {
                found = self.pairs(budget)?;
            }
            let mut best = Best::default();
            for (local, finding) in &found {
                if let Some(target) = finding.safe.each().find(|&cell| (self.wanted)(cell)) {
                    let mut plan = Plan { target, locals: self.support(local), counted: None };
                    plan.locals.push(*local);
                    plan.trim(self.position, budget)?;
                    if best.offer(plan) {
                        break;
                    }
                }
            }
            if best.plan.is_some() || found.is_empty() {
                return Ok(best.plan);
            }
            self.learn_round(&found);
        }
    }

    fn pairs(&self, budget: &mut Budget) -> Result<Vec<(Local, Finding)>> {
        budget.spend(1000 * self.clues.len())?;
        let mut found = Vec::new();
        for clue in &self.clues {
            for near in around(self.position.grid, clue.at, 2) {
                // Clues with no shared cell decide nothing here, since neither does alone.
                if let Some(finding) = self.known.clue(near)?.and_then(|other| clue.with(&other)) {
                    found.push(([clue.at, near], finding));
                }
            }
        }
        Ok(found)
    }

    fn learn_round(&mut self, found: &[(Local, Finding)]) {
        let earlier = self.trail.len();
        for (local, finding) in found {
            let mut is_new = false;
            for cell in finding.safe.each().chain(finding.mines.each()) {
                if self.known.is_unknown(cell) {
                    is_new = true;
                    self.decided_by[cell] = self.trail.len() as u16 + 1;
                }
            }
            if is_new {
                self.trail.push((*local, earlier));
                self.known.learn(finding);
            }
        }
    }

    /// The deductions that these clues rest on, in order.
    fn support(&self, clues: &[Cell]) -> Vec<Local> {
        let mut needed = vec![false; self.trail.len()];
        let require = |needed: &mut [bool], clues: &[Cell]| {
            for &clue in clues {
                for near in self.position.grid.neighbours(clue) {
                    if let Some(flag) = needed.get_mut(usize::from(self.decided_by[near]).wrapping_sub(1)) {
                        *flag = true;
                    }
                }
            }
        };
        require(&mut needed, clues);
        let mut locals = Vec::new();
        for (index, (local, earlier)) in self.trail.iter().enumerate().rev() {
            if needed[index] {
                require(&mut needed[..*earlier], local);
                locals.push(*local);
            }
        }
        locals.reverse();
        locals
    }

    /// A proof that counts the clues near one of these cells, looking ever further out.
    pub fn by_nearby_set(&self, targets: &[Cell], budget: &mut Budget) -> Result<Option<Plan>> {
        for reach in [2, 3, 5, 9] {
            let mut best = Best::default();
            for &target in targets {
                let clues = cells_of(&self.known.clues(&around(self.position.grid, target, reach), budget)?);
                let attempt = |budget: &mut Budget| forces_safe(&self.known, &clues, false, target, budget);
                if clues.len() > 2
                    && unless_too_hard(budget.within(SET_LIMIT, attempt), budget)? == Some(true)
                    && best.offer(self.counted_plan(target, clues, false, budget)?)
                {
                    break;
                }
            }
            if best.plan.is_some() {
                return Ok(best.plan);
            }
        }
        Ok(None)
    }

    /// A proof for one of these cells, all known to be safe. It uses the total only if it must.
    pub fn by_all_clues(&self, safe: &[Cell], budget: &mut Budget) -> Result<Plan> {
        let chance = count(&self.known, &self.clues, false, budget)?.chance;
        let without_total = safe.iter().find(|&&cell| chance[cell] == 0.0);
        self.counted_plan(*without_total.unwrap_or(&safe[0]), cells_of(&self.clues), without_total.is_none(), budget)
    }

    fn counted_plan(&self, target: Cell, mut clues: Vec<Cell>, uses_total: bool, budget: &mut Budget) -> Result<Plan> {
        let shorten = |budget: &mut Budget| {
            self.drop_spare_clues(target, &mut clues, uses_total, budget)?;
            let locals =
                if uses_total { self.trail.iter().map(|&(local, _)| local).collect() } else { self.support(&clues) };
            let mut plan = Plan { target, locals, counted: Some((clues.clone(), uses_total)) };
            plan.trim(self.position, budget)?;
            Ok(plan)
        };
        if let Some(plan) = unless_too_hard(budget.within(TRIM_LIMIT, shorten), budget)? {
            return Ok(plan);
        }
        // Too long to trim. A single step that names every clue in use has no step to spare either.
        let mut in_use = vec![false; self.position.cells.len()];
        let locals =
            if uses_total { self.trail.iter().map(|&(local, _)| local).collect() } else { self.support(&clues) };
        clues.iter().chain(locals.as_flattened()).for_each(|&cell| in_use[cell] = true);
        let clues = self.position.grid.cells().filter(|&cell| in_use[cell]).collect();
        Ok(Plan { target, locals: Vec::new(), counted: Some((clues, uses_total)) })
    }

    /// Leaves out the clues that are not needed, the farthest first.
    fn drop_spare_clues(
        &self,
        target: Cell,
        clues: &mut Vec<Cell>,
        uses_total: bool,
        budget: &mut Budget,
    ) -> Result<()> {
        let grid = self.position.grid;
        let distance = |cell| {
            let ((row, col), (target_row, target_col)) = (grid.row_col(cell), grid.row_col(target));
            row.abs_diff(target_row).max(col.abs_diff(target_col))
        };
        for ring in (1..=clues.iter().map(|&clue| distance(clue)).max().unwrap_or(0)).rev() {
            for index in (0..clues.len()).rev() {
                if distance(clues[index]) == ring {
                    let mut fewer = clues.clone();
                    fewer.remove(index);
                    if forces_safe(&self.known, &fewer, uses_total, target, budget)? {
                        *clues = fewer;
                    }
                }
            }
        }
        Ok(())
    }
}

/// The shortest of the plans offered.
#[derive(Default)]
struct Best {
    plan: Option<Plan>,
    offers: usize,
}

impl Best {
    /// Returns true once enough have been compared.
    fn offer(&mut self, plan: Plan) -> bool {
        if self.plan.as_ref().is_none_or(|best| plan.length() < best.length()) {
            self.plan = Some(plan);
        }
        self.offers += 1;
        self.offers == PROOFS_COMPARED
    }
}

fn cells_of(clues: &[Clue]) -> Vec<Cell> {
    clues.iter().map(|clue| clue.at).collect()
}

/// The cells up to `reach` rows and columns away.
fn around(grid: Grid, cell: Cell, reach: usize) -> Vec<Cell> {
    let (row, col) = grid.row_col(cell);
    let mut cells = Vec::with_capacity(25);
    for near_row in row.saturating_sub(reach)..(row + reach + 1).min(grid.rows()) {
        for near_col in col.saturating_sub(reach)..(col + reach + 1).min(grid.cols()) {
            cells.push(near_row * grid.cols() + near_col);
        }
    }
    cells
}
