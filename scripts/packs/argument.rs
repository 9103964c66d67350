//! What one hint asks of a player.

use minesweeper::Cell;
use minesweeper::solver::InferenceKind;
use minesweeper::teach::{Account, Idea, difficulty};

#[derive(Debug, Clone, Copy)]
pub struct Argument {
    pub idea: Idea,
    pub screens: usize,
    /// The most that one inference adds up.
    pub groups: usize,
    pub difficulty: usize,
    pub supposes: bool,
    /// The number that its supposition breaks.
    pub broken: Option<Cell>,
}

impl Argument {
    /// `None` if the hint guesses, or is too long to show.
    pub fn of(hint: &Account) -> Option<Self> {
        Some(Self {
            idea: Idea::of(hint)?,
            screens: hint.screens.len(),
            groups: hint.inferences().map(|inference| inference.groups.len()).max()?,
            difficulty: difficulty(hint.inferences()),
            supposes: hint.inferences().any(|inference| inference.kind == InferenceKind::Suppose),
            broken: hint
                .inferences()
                .last()
                .filter(|last| last.kind == InferenceKind::Clash)
                .and_then(|last| last.number),
        })
    }

    /// Whether it is an example of this idea. A count of one group or none only reads the counter.
    pub fn shows(self, idea: Idea) -> bool {
        self.idea == idea && (idea != Idea::Counting || self.groups > 1)
    }
}
