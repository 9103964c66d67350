//! Looks for the simplest proof: by one and two clues first, then by an argument for a cell that a count finds certain.

use super::Proof;
use super::argument::{Arguer, Target, clues_from, forces};
use super::prover::Prover;
use crate::budget::Budget;
use crate::rules::Cell;
use crate::solver::count::{Odds, count};
use crate::solver::failure::{Failure, Result, unless_too_hard};
use crate::solver::position::Position;

/// What the full count may take, leaving enough to look for a small proof if it fails.
pub const COUNT_LIMIT: usize = 400_000_000;
/// The most steps spent on counting the numbers near one cell.
const NEARBY_LIMIT: usize = 40_000_000;
/// How many cells of each kind are handed on to be argued for.
const MOST_TARGETS: usize = 12;

/// How a search ends.
pub enum Outcome {
    Proven(Cell, Proof),
    /// The odds show that there is no proof.
    Unprovable(Odds),
}

/// One of the wanted cells, with the simplest proof that it is a mine, or that it is safe.
pub fn prove(
    position: &Position,
    wanted: &dyn Fn(Cell) -> bool,
    is_mine: bool,
    budget: &mut Budget,
) -> Result<Option<(Cell, Proof)>> {
    Ok(match search(position, wanted, is_mine, budget)? {
        Outcome::Proven(cell, proof) => Some((cell, proof)),
        Outcome::Unprovable(_) => None,
    })
}

/// The same, for a caller that needs the odds where there is no proof.
pub fn search(
    position: &Position,
    wanted: &dyn Fn(Cell) -> bool,
    is_mine: bool,
    budget: &mut Budget,
) -> Result<Outcome> {
    let mut prover = Prover::new(position, wanted, is_mine);
    if let Some(plan) = prover.by_local_steps(budget)? {
        return Ok(Outcome::Proven(plan.target, Proof::Shown(plan.inferences(position, budget)?)));
    }
    let known = &prover.known;
    let candidates: Vec<Cell> = known.grid.cells().filter(|&cell| known.is_unknown(cell) && wanted(cell)).collect();
    let counted = budget.within(COUNT_LIMIT, |budget| count(known, &prover.clues, known.has_total, budget));
    let targets = match unless_too_hard(counted, budget)? {
        Some(odds) => match counted_targets(&prover, &odds, candidates, is_mine, budget)? {
            targets if targets.is_empty() => return Ok(Outcome::Unprovable(odds)),
            targets => targets,
        },
        None => vec![nearby_target(known, &candidates, is_mine, budget)?.ok_or(Failure::TooHard)?],
    };
    let arguer = Arguer { position, prover: &prover, is_mine };
    if let Some((cell, inferences)) = arguer.argue(&targets, budget)? {
        return Ok(Outcome::Proven(cell, Proof::Shown(inferences)));
    }
    let Target { cell, ref clues, uses_total } = targets[0];
    let clues = prover.with_support(clues, uses_total);
    Ok(Outcome::Proven(cell, Proof::Counted { cell, is_mine, clues, uses_total }))
}

/// The candidates that are certain, with those that need no total first.
fn counted_targets(
    prover: &Prover,
    odds: &Odds,
    mut cells: Vec<Cell>,
    is_mine: bool,
    budget: &mut Budget,
) -> Result<Vec<Target>> {
    let known = &prover.known;
    cells.retain(|&cell| odds.proves(cell, is_mine));
    if cells.is_empty() {
        return Ok(Vec::new());
    }
    // The cells that no number touches are all alike.
    let (unseen, seen): (Vec<Cell>, Vec<Cell>) = cells.into_iter().partition(|&cell| known.is_unseen(cell));
    let by_numbers = count(known, &prover.clues, false, budget)?;
    let (plain, counting): (Vec<Cell>, Vec<Cell>) =
        unseen.into_iter().take(1).chain(seen).partition(|&cell| by_numbers.proves(cell, is_mine));
    let mut targets = Vec::new();
    for (cells, uses_total) in [(plain, false), (counting, true)] {
        for cell in cells.into_iter().take(MOST_TARGETS) {
            budget.spend(known.cells.len() + 200 * prover.clues.len())?;
            targets.push(Target { cell, clues: clues_from(known, &prover.clues, cell, uses_total), uses_total });
        }
    }
    Ok(targets)
}

/// Where the whole is too tangled to count: a cell that the numbers near it decide, looking ever further out.
fn nearby_target(known: &Position, cells: &[Cell], is_mine: bool, budget: &mut Budget) -> Result<Option<Target>> {
    for reach in [2, 3, 5, 9] {
        for &cell in cells {
            let mut clues: Vec<Cell> =
                known.clues(&known.grid.around(cell, reach), budget)?.iter().map(|clue| clue.at).collect();
            let attempt = |budget: &mut Budget| forces(known, &clues, false, (cell, is_mine), budget);
            if clues.len() > 2 && unless_too_hard(budget.within(NEARBY_LIMIT, attempt), budget)? == Some(true) {
                clues.sort_unstable_by_key(|&clue| (known.grid.distance(cell, clue), clue));
                return Ok(Some(Target { cell, clues, uses_total: false }));
            }
        }
    }
    Ok(None)
}
