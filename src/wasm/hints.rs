//! Proofs, guesses and explanations, as `www/core.js` gives them out.

use js_sys::Number;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::input::Position;
use super::output::{Coordinates, send};
use super::positions::{place, places, read_cell_in, read_position};
use crate::budget::Budget;
use crate::error::Result;
use crate::solver::{self, Bound, InferenceKind, Pattern, Proof, Rule, Window};

/// A cell to open: a safe one with its proof, or else the best guess.
#[derive(Serialize, Tsify)]
pub struct Hint {
    kind: HintKind,
    row: isize,
    col: isize,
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
    /// Only in a `set` or `total` step. It is `null` where it is too long to be found, or names a cell out of view.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "Inference[] | null")]
    argument: Option<Option<Vec<Inference>>>,
}

impl Step {
    fn all_of(proof: &Proof, position: &solver::Position) -> Vec<Self> {
        let window = position.window();
        let is_in_view = |inference: &solver::Inference| inference.cells().all(|cell| window.shows(cell));
        let argument = || match proof {
            Proof::Shown(inferences) if inferences.iter().all(is_in_view) => {
                Some(Inference::of_all(window, inferences))
            }
            _ => None,
        };
        let report = |step: solver::Step| Self {
            rule: step.rule,
            clues: places(window, &step.clues),
            needs: step.needs,
            uses_total: step.rule == Rule::Total,
            safe: places(window, &step.safe),
            mines: places(window, &step.mines),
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
    pub fn of_all(window: Window, inferences: &[solver::Inference]) -> Vec<Self> {
        let group = |group: &solver::Group| Group {
            clue: place(window, group.clue),
            cells: places(window, &group.cells),
            mines: group.mines,
        };
        let report = |inference: &solver::Inference| Self {
            kind: inference.kind,
            number: inference.number.map(|number| place(window, number)),
            need: inference.need,
            room: inference.room,
            bound: inference.bound,
            groups: inference.groups.iter().map(group).collect(),
            safe: places(window, &inference.safe),
            mines: places(window, &inference.mines),
            pattern: inference.pattern,
        };
        inferences.iter().map(report).collect()
    }
}

/// There is no hint where no covered cell can be safe, or where none is provably safe and there is no total.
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
        let (row, col) = position.window().place(cell);
        Hint { kind, row, col, probability, win_chance, steps }
    };
    Ok(send(&MaybeHint(solver::hint(&position, &mut Budget::full())?.map(report))))
}

/// Why a covered cell is safe, is a mine, or could be either.
#[derive(Serialize, Tsify)]
pub struct Explanation {
    kind: ExplanationKind,
    /// `null` for an uncertain cell where there is no total.
    #[tsify(type = "number | null")]
    probability: Option<f64>,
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
    let window = position.window();
    let explained = solver::explain(&position, read_cell_in(window, row, col)?, &mut Budget::full())?;
    let draw = |mined: &Vec<bool>| window.view.draw(&|seen| if mined[window.cell(seen)] { '*' } else { '.' });
    Ok(send(&match explained {
        solver::Explanation::Proven { is_mine, proof } => Explanation {
            kind: if is_mine { ExplanationKind::Mine } else { ExplanationKind::Safe },
            probability: Some(u8::from(is_mine).into()),
            steps: Step::all_of(&proof, &position),
            examples: Vec::new(),
        },
        solver::Explanation::Uncertain { probability, examples } => Explanation {
            kind: ExplanationKind::Uncertain,
            probability,
            steps: Vec::new(),
            examples: examples.iter().map(draw).collect(),
        },
    }))
}
