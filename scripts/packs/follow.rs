//! Clears a board by its hints, in each of the ways in which players follow them.

use minesweeper::solver::{Inference, InferenceKind};
use minesweeper::teach::{Account, DenseBoard, Screen};
use minesweeper::{Budget, Cell};

use crate::argument::Argument;

/// What a player does with a hint. A hint without flags proves its mines again, and so may be longer.
#[derive(Debug, Clone, Copy)]
pub struct Habit {
    flags_mines: bool,
    /// Whether they open every cell that it shows safe, or only the one that it names.
    opens_all: bool,
}

impl Habit {
    /// The first is the usual one.
    pub const ALL: [Self; 4] = [
        Self { flags_mines: true, opens_all: true },
        Self { flags_mines: false, opens_all: false },
        Self { flags_mines: true, opens_all: false },
        Self { flags_mines: false, opens_all: true },
    ];
}

/// Each hint's argument, until the board is cleared. It ends with `None` at one that cannot be shown.
pub fn follow(board: &DenseBoard, habit: Habit) -> impl Iterator<Item = Option<Argument>> {
    let safe_cells = board.layout().grid().area() - board.layout().mines();
    let mut open = board.open_cells();
    let mut flags = Vec::new();
    let mut is_stuck = false;
    std::iter::from_fn(move || {
        if is_stuck || open.len() == safe_cells {
            return None;
        }
        // Every flag is proven, so the check of flags is spared.
        let position = board.position(&open).supposing(&flags, true);
        let hint = Account::of_hint(&position, &[], &mut Budget::full()).ok().flatten();
        let argument = hint.as_ref().and_then(Argument::of);
        is_stuck = argument.is_none();
        if let Some(hint) = hint {
            add(&mut open, &[hint.cell]);
            for fact in facts(&hint) {
                add(&mut open, if habit.opens_all { &fact.safe } else { &[] });
                add(&mut flags, if habit.flags_mines { &fact.mines } else { &[] });
            }
        }
        Some(argument)
    })
}

/// The inferences that rest on no supposition.
fn facts(hint: &Account) -> impl Iterator<Item = &Inference> {
    let inferences = hint.screens.iter().flat_map(|screen| match screen {
        Screen::Reasons(inferences) => &inferences[..],
        Screen::Limits(inference) => std::slice::from_ref(inference),
        _ => &[],
    });
    let mut depth = 0;
    inferences.filter(move |inference| {
        depth += usize::from(inference.kind == InferenceKind::Suppose);
        depth -= usize::from(inference.kind == InferenceKind::Clash);
        depth == 0
    })
}

fn add(sorted: &mut Vec<Cell>, cells: &[Cell]) {
    sorted.extend(cells);
    sorted.sort_unstable();
    sorted.dedup();
}
