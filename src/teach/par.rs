//! The fewest clicks that clear a small board, by trying every order of them. Unlike ZiNi, it is exact.

use std::collections::HashMap;

use crate::rules::{Board, Cell, Layout, Move, MoveKind, Status, Tile};

/// Searches the positions of one board, and remembers each. They double with every covered cell, so a board
/// should have at most about ten safe cells to open.
#[derive(Debug, Clone)]
pub struct Par {
    layout: Layout,
    known: HashMap<Vec<String>, usize>,
}

impl Par {
    pub fn new(layout: Layout) -> Self {
        Self { layout, known: HashMap::new() }
    }

    /// The fewest clicks that win from here.
    pub fn clicks(&mut self, board: &Board) -> usize {
        let position = board.view().to_rows();
        if let Some(&clicks) = self.known.get(&position) {
            return clicks;
        }
        let clicks = self.best(board).map_or(0, |(clicks, _)| clicks);
        self.known.insert(position, clicks);
        clicks
    }

    /// A click that begins a shortest win, unless the board is won.
    pub fn first_click(&mut self, board: &Board) -> Option<Move> {
        self.best(board).map(|(_, played)| played)
    }

    fn best(&mut self, board: &Board) -> Option<(usize, Move)> {
        if board.status() == Status::Won {
            return None;
        }
        let steps: Vec<_> = board.view().grid().cells().filter_map(|cell| self.step_at(board, cell)).collect();
        let outcome = |step: Vec<Move>| {
            let mut after = board.clone();
            for &played in &step {
                after.play(played, Some(&self.layout), false);
            }
            (step.len() + self.clicks(&after), step[0])
        };
        // Of equal ways, one that starts with a flag or a chord shows the idea sooner.
        steps.into_iter().map(outcome).min_by_key(|&(clicks, first)| (clicks, first.kind == MoveKind::Reveal))
    }

    /// A click on a safe cell, or a chord after the flags that it lacks. A flag gains nothing by coming earlier.
    fn step_at(&self, board: &Board, cell: Cell) -> Option<Vec<Move>> {
        let view = board.view();
        if !view.tile(cell).is_open() {
            return (!self.layout.is_mine(cell)).then(|| vec![Move::reveal(cell)]);
        }
        let covered = view.grid().neighbours(cell).filter(|&near| view.tile(near) == Tile::Covered);
        let (mines, safe): (Vec<_>, Vec<_>) = covered.partition(|&near| self.layout.is_mine(near));
        (!safe.is_empty()).then(|| mines.into_iter().map(Move::flag).chain([Move::chord(cell)]).collect())
    }
}
