//! Proofs, guesses and explanations, as `www/core.js` gives them out.

use js_sys::Number;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::input::{Position, read_cell, read_position};
use super::output::{Coordinates, send};
use crate::budget::Budget;
use crate::error::Result;
use crate::rules::Grid;
use crate::solver::{self, Bound, InferenceKind, Pattern, Proof, Rule};

/// A cell to open: a safe one with its proof, or else the best guess.
#[derive(Serialize, Tsify)]
pub struct Hint {
    kind: HintKind,
    row: usize,
    col: usize,
    probability: f64,
    /// Only for a guess that an exact search chose: the chance of winning the game with the best play.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    win_chance: Option<f64>,
    steps: Vec<Step>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
enum HintKind {
    Safe,
    Guess,
}

/// Conclusions that follow from some numbers and the earlier steps.
#[derive(Serialize, Tsify)]
struct Step {
    rule: Rule,
    clues: Vec<Coordinates>,
    /// How many mines each clue still needs after the earlier steps.
    needs: Vec<usize>,
    uses_total: bool,
    safe: Vec<Coordinates>,
    mines: Vec<Coordinates>,
    #[tsify(type = "Pattern | null")]
    pattern: Option<Pattern>,
    /// Only in a `set` or `total` step. It is `null` where it is too long to be found.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "Inference[] | null")]
    argument: Option<Option<Vec<Inference>>>,
}

impl Step {
    fn all_of(proof: &Proof, position: &solver::Position) -> Vec<Self> {
        let grid = position.grid();
        let argument = || match proof {
            Proof::Shown(inferences) => Some(Inference::of_all(grid, inferences)),
            Proof::Counted { .. } => None,
        };
        let report = |step: solver::Step| Self {
            rule: step.rule,
            clues: Coordinates::of_all(grid, &step.clues),
            needs: step.needs,
            uses_total: step.rule == Rule::Total,
            safe: Coordinates::of_all(grid, &step.safe),
            mines: Coordinates::of_all(grid, &step.mines),
            pattern: step.pattern,
            argument: matches!(step.rule, Rule::Set | Rule::Total).then(argument),
        };
        solver::Step::all_of(proof, position).into_iter().map(report).collect()
    }
}

/// One move of an argument. docs/api.md says how to check it.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Inference {
    kind: InferenceKind,
    /// The number whose neighbours are the whole, or `null` for the board and its total.
    number: Option<Coordinates>,
    /// How many more mines the whole needs.
    need: isize,
    /// How many of its cells are undecided.
    room: usize,
    bound: Bound,
    groups: Vec<Group>,
    safe: Vec<Coordinates>,
    mines: Vec<Coordinates>,
    pattern: Option<Pattern>,
}

/// Cells of the whole that hold at least, or at most, so many mines because of one number.
#[derive(Serialize, Tsify)]
struct Group {
    clue: Coordinates,
    cells: Vec<Coordinates>,
    mines: usize,
}

impl Inference {
    pub fn of_all(grid: Grid, inferences: &[solver::Inference]) -> Vec<Self> {
        let group = |group: &solver::Group| Group {
            clue: Coordinates::of(grid, group.clue),
            cells: Coordinates::of_all(grid, &group.cells),
            mines: group.mines,
        };
        let report = |inference: &solver::Inference| Self {
            kind: inference.kind,
            number: inference.number.map(|number| Coordinates::of(grid, number)),
            need: inference.need,
            room: inference.room,
            bound: inference.bound,
            groups: inference.groups.iter().map(group).collect(),
            safe: Coordinates::of_all(grid, &inference.safe),
            mines: Coordinates::of_all(grid, &inference.mines),
            pattern: inference.pattern,
        };
        inferences.iter().map(report).collect()
    }
}

/// There is no hint where no covered cell can be safe.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct MaybeHint(Option<Hint>);

/// A safe cell with its proof, or else the best guess.
#[wasm_bindgen]
pub fn hint(position: &Ts<Position>) -> Result<Ts<MaybeHint>> {
    let position = read_position(position)?;
    let report = |solver::Hint { cell, probability, win_chance, proof }| {
        let (kind, steps) = match proof {
            Some(proof) => (HintKind::Safe, Step::all_of(&proof, &position)),
            None => (HintKind::Guess, Vec::new()),
        };
        let (row, col) = position.grid().row_col(cell);
        Hint { kind, row, col, probability, win_chance, steps }
    };
    Ok(send(&MaybeHint(solver::hint(&position, &mut Budget::full())?.map(report))))
}

/// Why a covered cell is safe, is a mine, or could be either.
#[derive(Serialize, Tsify)]
pub struct Explanation {
    kind: ExplanationKind,
    probability: f64,
    /// The proof, if the cell is certain.
    steps: Vec<Step>,
    /// If it is not: a layout with a mine there, and one without.
    examples: Vec<Vec<String>>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
enum ExplanationKind {
    Safe,
    Mine,
    Uncertain,
}

/// A proof that a covered cell is safe or a mine, or two layouts that show it could be either.
#[wasm_bindgen]
pub fn explain(position: &Ts<Position>, row: &Number, col: &Number) -> Result<Ts<Explanation>> {
    let position = read_position(position)?;
    let grid = position.grid();
    let explained = solver::explain(&position, read_cell(grid, row, col)?, &mut Budget::full())?;
    Ok(send(&match explained {
        solver::Explanation::Proven { is_mine, proof } => Explanation {
            kind: if is_mine { ExplanationKind::Mine } else { ExplanationKind::Safe },
            probability: f64::from(u8::from(is_mine)),
            steps: Step::all_of(&proof, &position),
            examples: Vec::new(),
        },
        solver::Explanation::Uncertain { probability, examples } => Explanation {
            kind: ExplanationKind::Uncertain,
            probability: probability.expect("a public position has a total"),
            steps: Vec::new(),
            examples: examples.iter().map(|mined| grid.draw(&|cell| if mined[cell] { '*' } else { '.' })).collect(),
        },
    }))
}
