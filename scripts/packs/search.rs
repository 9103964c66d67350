//! Anneals a board until it meets its plan. Rounds are quick to count, so hints are followed only once those are nearly right.

use minesweeper::generate::Rounds;
use minesweeper::teach::{DenseBoard, Idea};
use minesweeper::{Budget, Rng};

use crate::follow::{Habit, follow};
use crate::plan::Plan;
use crate::tedium::tedium;

/// The most faults of shape and rounds at which hints are followed.
const NEARLY_RIGHT: usize = 6;
/// The faults of any other board start here, so that the search never goes back to one.
const WRONG_ROUNDS: usize = 1000;
/// After so many changes for each cell with no new best, a try ends.
const PATIENCE: usize = 80;

/// How often a stage is tried from the same board, before all starts again.
const TRIES: usize = 3;
/// A board that has met every stage is worth more of them.
const LAST_TRIES: usize = 8;
const NO_LIMIT: usize = usize::MAX / 2;

pub fn search(plan: Plan, rng: &mut Rng) -> DenseBoard {
    loop {
        let start = DenseBoard::random(plan.side, rng);
        let mut meet = |board: DenseBoard, stage| (0..TRIES).find_map(|_| anneal(board.clone(), stage, rng));
        if let Some(board) = plan.stages().try_fold(start, &mut meet) {
            return board;
        }
    }
}

/// Changes a board that meets its plan until it is not tedious either.
pub fn enliven(mut board: DenseBoard, plan: Plan, rng: &mut Rng) -> DenseBoard {
    let lively = Plan { minds_tedium: true, ..plan };
    loop {
        if let Some(board) = (0..LAST_TRIES).find_map(|_| anneal(board.clone(), lively, rng)) {
            return board;
        }
        board = search(plan, rng);
    }
}

fn anneal(mut board: DenseBoard, plan: Plan, rng: &mut Rng) -> Option<DenseBoard> {
    let mut present = faults(&board, plan, NO_LIMIT).unwrap_or(NO_LIMIT);
    let mut best = present;
    let mut changes_since_best = 0;
    while present > 0 {
        let varied = board.varied(rng);
        // One fault more is taken a quarter of the time, two a sixteenth, and so on.
        let allowed = present + std::iter::repeat_with(|| rng.below(4)).take_while(|&draw| draw == 0).count();
        if let Some(faults) = faults(&varied, plan, allowed) {
            board = varied;
            present = faults;
        }
        changes_since_best = if present < best { 0 } else { changes_since_best + 1 };
        best = best.min(present);
        if changes_since_best > PATIENCE * plan.side * plan.side {
            return None;
        }
    }
    Some(board)
}

/// How far the board is from its plan, or `None` as soon as that is more than `allowed`.
fn faults(board: &DenseBoard, plan: Plan, allowed: usize) -> Option<usize> {
    let rounds = board.rounds(&mut Budget::full()).ok()?;
    let mut faults = faults_of_shape(board) + faults_of_rounds(rounds, plan);
    if rounds.out_of_reach > 0 || faults > NEARLY_RIGHT {
        faults += WRONG_ROUNDS;
    } else {
        faults += faults_of_hints(board, plan, allowed.checked_sub(faults)?)?;
    }
    (faults <= allowed).then_some(faults)
}

fn faults_of_shape(board: &DenseBoard) -> usize {
    let area = board.layout().grid().area();
    let mines = board.layout().mines();
    let off_density = (area / 6).saturating_sub(mines) + mines.saturating_sub(area * 2 / 5);
    let too_open = board.open_cells().len().saturating_sub(area / 3);
    3 * (board.zeros() + off_density + too_open)
}

fn faults_of_rounds(rounds: Rounds, plan: Plan) -> usize {
    let off_stalls = if plan.idea < Idea::Corners {
        rounds.deep_stalls + plan.uses.saturating_sub(rounds.pair_stalls)
    } else {
        plan.deep_stalls.saturating_sub(rounds.deep_stalls)
    };
    2 * rounds.out_of_reach + 5 * off_stalls + 3 * rounds.routine.saturating_sub(plan.most_routine)
}

fn faults_of_hints(board: &DenseBoard, plan: Plan, allowed: usize) -> Option<usize> {
    let mut faults = 0;
    for (turn, habit) in Habit::ALL.into_iter().enumerate() {
        let mut uses = 0;
        let mut arguments = Vec::new();
        for (step, argument) in follow(board, habit).enumerate() {
            let argument = argument?;
            arguments.push(argument);
            uses += usize::from(argument.shows(plan.idea) && argument.screens <= plan.most_screens());
            faults += 2 * usize::from(argument.idea > plan.idea);
            faults += argument.screens.saturating_sub(plan.most_screens()).min(3);
            faults += argument.groups.saturating_sub(plan.most_groups());
            if plan.teaches && (turn, step) == (0, 0) {
                let too_long = argument.screens.saturating_sub(plan.most_first_screens());
                faults += if argument.shows(plan.idea) { 2 * too_long } else { 12 };
                faults += 4 * usize::from(argument.supposes && plan.opens_without_supposing);
            }
            if faults > allowed {
                return None;
            }
        }
        if turn == 0 {
            faults += 8 * plan.uses.saturating_sub(uses);
            faults += if plan.minds_tedium { tedium(&arguments) } else { 0 };
            // The other habits can wait until the first finds no fault.
            if faults > 0 {
                break;
            }
        }
    }
    Some(faults)
}
