//! The next move: a safe cell with its proof, or else the best guess.

use super::argument::{Arguer, Target, clues_from, forces};
use super::count::{Odds, count};
use super::failure::{Failure, Result, unless_too_hard};
use super::guess::{Guess, best_guess};
use super::position::Position;
use super::proof::Step;
use super::prover::{Prover, around};
use crate::budget::Budget;
use crate::rules::Cell;

/// What the full count may take, leaving enough to look for a small proof if it fails.
pub const COUNT_LIMIT: usize = 400_000_000;
/// The most steps spent on counting the numbers near one cell.
const NEARBY_LIMIT: usize = 40_000_000;
/// How many cells of each kind are handed on to be argued for.
const MOST_TARGETS: usize = 12;

/// Advice on one cell.
#[derive(Debug, Clone, PartialEq)]
pub struct Hint {
    /// The cell to open.
    pub cell: Cell,
    /// Its chance of being a mine.
    pub probability: f64,
    /// For a guess that an exact search chose, the chance of winning the game with the best play.
    pub win_chance: Option<f64>,
    /// The proof that it is safe. Empty for a guess.
    pub steps: Vec<Step>,
}

/// A cell, and the steps that decide it.
type Proof = (Cell, Vec<Step>);

impl Hint {
    fn proven((cell, steps): Proof) -> Self {
        Self { cell, probability: 0.0, win_chance: None, steps }
    }

    fn guessed(Guess { cell, probability, win_chance }: Guess) -> Self {
        Self { cell, probability, win_chance, steps: Vec::new() }
    }
}

/// A provably safe cell if there is one, else a guess. `None` where no covered cell can be safe, or where it would
/// have to guess without a total.
///
/// # Errors
/// `Contradiction` if it meets one; `TooHard` if it has no proof at the work limit.
pub fn hint(position: &Position, budget: &mut Budget) -> crate::error::Result<Option<Hint>> {
    let odds = match search(position, &|_| true, false, budget)? {
        Ok(proof) => return Ok(Some(Hint::proven(proof))),
        Err(odds) => odds,
    };
    if !position.has_total {
        return Ok(None);
    }
    Ok(best_guess(position, odds, budget)?.map(Hint::guessed))
}

/// The simplest proof that one of the wanted cells is safe, if any is.
pub fn prove_safe(position: &Position, wanted: &dyn Fn(Cell) -> bool, budget: &mut Budget) -> Result<Option<Hint>> {
    Ok(prove(position, wanted, false, budget)?.map(Hint::proven))
}

/// The simplest proof that one of the wanted cells is a mine, or that it is safe.
pub fn prove(
    position: &Position,
    wanted: &dyn Fn(Cell) -> bool,
    is_mine: bool,
    budget: &mut Budget,
) -> Result<Option<Proof>> {
    Ok(search(position, wanted, is_mine, budget)?.ok())
}

/// A proof, or else the odds that show there is none.
fn search(
    position: &Position,
    wanted: &dyn Fn(Cell) -> bool,
    is_mine: bool,
    budget: &mut Budget,
) -> Result<Result<Proof, Odds>> {
    let mut prover = Prover::new(position, wanted, is_mine);
    if let Some(plan) = prover.by_local_steps(budget)? {
        return Ok(Ok((plan.target, plan.steps(position, budget)?)));
    }
    let known = &prover.known;
    let candidates: Vec<Cell> = known.grid.cells().filter(|&cell| known.is_unknown(cell) && wanted(cell)).collect();
    let counted = budget.within(COUNT_LIMIT, |budget| count(known, &prover.clues, known.has_total, budget));
    let targets = match unless_too_hard(counted, budget)? {
        Some(odds) => match counted_targets(&prover, &odds, candidates, is_mine, budget)? {
            targets if targets.is_empty() => return Ok(Err(odds)),
            targets => targets,
        },
        None => vec![nearby_target(known, &candidates, is_mine, budget)?.ok_or(Failure::TooHard)?],
    };
    let argued = Arguer { position, prover: &prover, is_mine }.argue(&targets, budget)?;
    Ok(Ok(match argued {
        Some((cell, argument)) => (cell, vec![Step::argued(position, argument)]),
        None => {
            let Target { cell, clues, uses_total } = &targets[0];
            let clues = prover.with_support(clues, *uses_total);
            (*cell, vec![Step::counted(position, clues, *uses_total, (*cell, is_mine))])
        }
    }))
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
                known.clues(&around(known.grid, cell, reach), budget)?.iter().map(|clue| clue.at).collect();
            let attempt = |budget: &mut Budget| forces(known, &clues, false, (cell, is_mine), budget);
            if clues.len() > 2 && unless_too_hard(budget.within(NEARBY_LIMIT, attempt), budget)? == Some(true) {
                clues.sort_unstable_by_key(|&clue| (known.grid.distance(cell, clue), clue));
                return Ok(Some(Target { cell, clues, uses_total: false }));
            }
        }
    }
    Ok(None)
}
