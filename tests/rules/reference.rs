//! The rules written the slow, obvious way, and random games compared with them.

use minesweeper::{Bbbv, Game, Layout, Move, MoveKind, Status};
use proptest::prelude::*;

use crate::support::{any_move, any_options, seeded};

struct Reference {
    cols: usize,
    mined: Vec<bool>,
    open: Vec<bool>,
    marks: Vec<char>,
}

impl Reference {
    fn new(layout: &Layout) -> Self {
        let rows = layout.to_rows();
        let mined: Vec<bool> = rows.concat().chars().map(|symbol| symbol == '*').collect();
        Self { cols: rows[0].len(), open: vec![false; mined.len()], marks: vec!['#'; mined.len()], mined }
    }

    fn cells(&self) -> std::ops::Range<usize> {
        0..self.mined.len()
    }

    fn around(&self, cell: usize) -> Vec<usize> {
        let cols = self.cols;
        let distance = |other: usize| (other / cols).abs_diff(cell / cols).max((other % cols).abs_diff(cell % cols));
        self.cells().filter(|&other| distance(other) == 1).collect()
    }

    fn number(&self, cell: usize) -> usize {
        self.around(cell).into_iter().filter(|&near| self.mined[near]).count()
    }

    fn is_zero(&self, cell: usize) -> bool {
        !self.mined[cell] && self.number(cell) == 0
    }

    fn status(&self) -> Status {
        if self.cells().any(|cell| self.open[cell] && self.mined[cell]) {
            Status::Lost
        } else if self.cells().all(|cell| self.open[cell] || self.mined[cell]) {
            Status::Won
        } else if self.open.contains(&true) {
            Status::Playing
        } else {
            Status::Ready
        }
    }

    fn reveal(&mut self, cell: usize) {
        if !self.open[cell] && self.marks[cell] != 'F' {
            (self.open[cell], self.marks[cell]) = (true, '#');
            if self.is_zero(cell) {
                self.around(cell).into_iter().for_each(|near| self.reveal(near));
            }
        }
    }

    fn play(&mut self, Move { kind, cell }: Move, question_marks: bool) {
        let flags = self.around(cell).into_iter().filter(|&near| self.marks[near] == 'F').count();
        match kind {
            _ if self.status().is_over() => {}
            MoveKind::Reveal => self.reveal(cell),
            MoveKind::Chord if self.open[cell] && flags == self.number(cell) => {
                self.around(cell).into_iter().for_each(|near| self.reveal(near));
            }
            MoveKind::Flag if !self.open[cell] => {
                self.marks[cell] = match self.marks[cell] {
                    '#' => 'F',
                    'F' if question_marks => '?',
                    _ => '#',
                };
            }
            _ => {}
        }
    }

    fn shown(&self) -> String {
        let is_over = self.status().is_over();
        let symbol = |cell: usize| match (self.open[cell], self.mined[cell], self.marks[cell]) {
            (true, true, _) => 'X',
            (true, false, _) => char::from(b'0' + self.number(cell) as u8),
            (false, false, 'F') if is_over => '!',
            (false, true, '#' | '?') if is_over => '*',
            (false, _, mark) => mark,
        };
        self.cells().map(symbol).collect()
    }

    /// Wins a fresh copy with the fewest clicks: zeros first, then what is left.
    fn bbbv(&self, layout: &Layout) -> Bbbv {
        let (mut fresh, mut bbbv) = (Self::new(layout), Bbbv::default());
        for first in self.cells().filter(|&cell| self.is_zero(cell)).chain(self.cells()) {
            if !self.mined[first] && !fresh.open[first] {
                let before = fresh.open.clone();
                fresh.reveal(first);
                let counts = |&cell: &usize| fresh.open[cell] && !before[cell] && (cell == first || self.is_zero(cell));
                bbbv.total += 1;
                bbbv.solved += usize::from(self.cells().filter(counts).all(|cell| self.open[cell]));
            }
        }
        bbbv
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_move_agrees_with_the_reference(
        (moves, options) in any_options().prop_flat_map(|options| {
            (prop::collection::vec(any_move(&options), 1..80), Just(options))
        })
    ) {
        // A rehearsal finds the layout, which depends on the first cell opened.
        let mut rehearsal = Game::new(&options)?;
        moves.iter().try_for_each(|&played| rehearsal.play(played).map(drop))?;
        prop_assume!(rehearsal.layout().is_some());
        let layout = rehearsal.layout().unwrap();

        let (mut game, mut reference) = (Game::new(&options)?, Reference::new(layout));
        for played in moves {
            let (before, opened_before) = (reference.shown(), game.view().opened());
            let outcome = game.play(played)?;
            reference.play(played, options.question_marks);
            let after = reference.shown();
            prop_assert_eq!(&game.view().to_rows().concat(), &after);
            prop_assert_eq!(game.status(), reference.status());
            prop_assert_eq!(game.view().flags(), after.matches(['F', '!']).count());
            prop_assert_eq!(game.view().opened(), after.matches(char::is_numeric).count());
            let newly_opened = game.view().opened() - opened_before;
            prop_assert_eq!(outcome.map(|outcome| outcome.opened), (before != after).then_some(newly_opened));
        }
        prop_assert_eq!(game.bbbv(), Some(reference.bbbv(layout)));
    }
}
