//! A hint or an explanation, cut into screens that a person takes in one at a time.

use serde::Serialize;
use tsify::Tsify;

use crate::budget::Budget;
use crate::coach::{Advice, advise, with_proven_flags};
use crate::error::Result;
use crate::rules::{Cell, Grid};
use crate::solver::{
    Bound, Explanation, Hint, Inference, InferenceKind, Pattern, Position, Proof, certain, explain, go_together,
};

/// What an [`Account`] says of its cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Finding {
    /// It is provably safe.
    Safe,
    /// It is provably a mine.
    Mine,
    /// It could be either, and no cell is provably safe.
    Guess,
    /// It could be either, and another cell in view is provably safe.
    NeedlessGuess,
}

/// What is shown at once.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Screen {
    /// One inference, or single numbers that go together. A supposition may lead those.
    Reasons(Vec<Inference>),
    /// The second half of an inference: each group holds its very limit, which decides its number's other cells.
    Limits(Inference),
    /// Numbers whose argument is too long to be found.
    Counted {
        /// The numbers.
        clues: Vec<Cell>,
        /// Whether the total is needed too.
        uses_total: bool,
    },
    /// The part of a fitting layout in which it differs from another.
    Example {
        /// The numbers that see the difference.
        clues: Vec<Cell>,
        /// The mines among their neighbours and the cells that differ.
        mines: Vec<Cell>,
        /// The others of those.
        safe: Vec<Cell>,
    },
}

/// What there is to say of one cell, to a player who has set flags.
#[derive(Debug, Clone, PartialEq)]
pub struct Account {
    /// The cell.
    pub cell: Cell,
    /// What it is.
    pub finding: Finding,
    /// Its chance of being a mine, unless that depends on a total which is not given.
    pub probability: Option<f64>,
    /// For a guess that an exact search chose, the chance of winning the game.
    pub win_chance: Option<f64>,
    /// The hardest pattern in its proof.
    pub pattern: Option<Pattern>,
    /// Its proof, or two examples with the mine first. A hint that guesses has none.
    pub screens: Vec<Screen>,
    /// The flags that the numbers prove right. A proof starts from them, as the player does.
    pub proven_flags: Vec<Cell>,
}

impl Account {
    /// The next move, as [`advise`] picks it.
    ///
    /// # Errors
    /// As for [`advise`].
    pub fn of_hint(position: &Position, flags: &[Cell], budget: &mut Budget) -> Result<Option<Self>> {
        let Advice { hint, proven_flags } = advise(position, flags, budget)?;
        let Some(Hint { cell, probability, win_chance, proof }) = hint else { return Ok(None) };
        let (finding, pattern, screens) = match proof {
            Some(proof) => (Finding::Safe, Some(proof.pattern()), screens_of(position.grid, cell, proof)),
            None => (Finding::Guess, None, Vec::new()),
        };
        Ok(Some(Self { cell, finding, probability: Some(probability), win_chance, pattern, screens, proven_flags }))
    }

    /// Any covered cell. A flag on it proves nothing.
    ///
    /// # Errors
    /// As for [`explain`].
    pub fn of_cell(position: &Position, flags: &[Cell], cell: Cell, budget: &mut Budget) -> Result<Self> {
        let others: Vec<Cell> = flags.iter().copied().filter(|&flag| flag != cell).collect();
        let (known, proven_flags) = with_proven_flags(position, &others, budget)?;
        let (finding, probability, pattern, screens) = match explain(&known, cell, budget)? {
            Explanation::Proven { is_mine, proof } => {
                let (finding, probability) = if is_mine { (Finding::Mine, 1.0) } else { (Finding::Safe, 0.0) };
                (finding, Some(probability), Some(proof.pattern()), screens_of(position.grid, cell, proof))
            }
            Explanation::Uncertain { probability, examples } => {
                let is_safe_move = |&(other, is_mine): &(Cell, bool)| !is_mine && position.window().shows(other);
                let has_safe_move = certain(&known, budget)?.iter().any(is_safe_move);
                let finding = if has_safe_move { Finding::NeedlessGuess } else { Finding::Guess };
                (finding, probability, None, differences(position, &examples))
            }
        };
        Ok(Self { cell, finding, probability, win_chance: None, pattern, screens, proven_flags })
    }

    /// Those of its proof, each once.
    pub fn inferences(&self) -> impl Iterator<Item = &Inference> {
        self.screens.iter().flat_map(|screen| match screen {
            Screen::Reasons(inferences) => &inferences[..],
            _ => &[],
        })
    }
}

fn screens_of(grid: Grid, cell: Cell, proof: Proof) -> Vec<Screen> {
    let inferences = match proof {
        Proof::Shown(inferences) => inferences,
        Proof::Counted { clues, uses_total, .. } => return vec![Screen::Counted { clues, uses_total }],
    };
    let share_a_screen = |one: &Inference, next: &Inference| {
        go_together(one, next) || (one.kind == InferenceKind::Suppose && next.is_basic())
    };
    let (mut screens, mut later) = (Vec::new(), &inferences[..]);
    for together in inferences.chunk_by(share_a_screen) {
        later = &later[together.len()..];
        let [whole @ Inference { kind: InferenceKind::Deduce, .. }] = together else {
            screens.push(Screen::Reasons(together.to_vec()));
            continue;
        };
        let (mut first, mut second) = (whole.clone(), whole.clone());
        let (in_first, in_second) = match whole.bound {
            Bound::Least => (&mut first.mines, &mut second.safe),
            Bound::Most => (&mut first.safe, &mut second.mines),
        };
        let limited = std::mem::take(in_first);
        in_second.clear();
        let reads = |inference: &Inference, cell: Cell| {
            inference.uses_total() || inference.clues().any(|clue| grid.distance(clue, cell) == 1)
        };
        let is_needed =
            limited.iter().any(|&other| other == cell || later.iter().any(|inference| reads(inference, other)));
        screens.push(Screen::Reasons(vec![first]));
        screens.extend(is_needed.then_some(Screen::Limits(second)));
    }
    screens
}

fn differences(position: &Position, examples: &[Vec<bool>; 2]) -> Vec<Screen> {
    let grid = position.grid;
    let differs = |cell: Cell| examples[0][cell] != examples[1][cell];
    let is_clue = |cell: Cell| position.is_number(cell) && grid.neighbours(cell).any(differs);
    let clues: Vec<Cell> = grid.cells().filter(|&cell| is_clue(cell)).collect();
    let is_read = |cell: Cell| grid.neighbours(cell).any(|near| clues.binary_search(&near).is_ok());
    let shown: Vec<Cell> =
        grid.cells().filter(|&cell| !position.is_number(cell) && (differs(cell) || is_read(cell))).collect();
    let screen = |mined: &Vec<bool>| {
        let (mines, safe) = shown.iter().partition(|&&cell| mined[cell]);
        Screen::Example { clues: clues.clone(), mines, safe }
    };
    examples.iter().map(screen).collect()
}
