//! Where the mines go.

use std::collections::HashMap;

use minesweeper::MoveKind::{Chord, Flag, Reveal};
use minesweeper::{FirstClick, Game, Generator, Layout, Level, Move, Options, Status, Tile};
use proptest::prelude::*;

use crate::support::{any_options, play, seeded, sized};

fn dealt(options: &Options, row: usize, col: usize) -> Vec<String> {
    let mut game = Game::new(options).unwrap();
    play(&mut game, Reveal, row, col);
    game.layout().unwrap().to_rows()
}

#[test]
fn mines_are_laid_at_the_first_reveal_and_no_earlier() {
    let mut game = Game::new(&Options::default()).unwrap();
    for kind in [Chord, Flag, Reveal] {
        play(&mut game, kind, 0, 0);
    }
    assert_eq!((game.status(), game.generator()), (Status::Ready, None));
    play(&mut game, Reveal, 4, 4);
    assert_eq!(game.generator(), Some(Generator::Classic));
}

#[test]
fn games_without_a_seed_differ() {
    let expert = Options { level: Level::Expert, ..Options::default() };
    assert_ne!(dealt(&expert, 0, 0), dealt(&expert, 0, 0));
}

#[test]
fn an_opening_is_kept_while_the_mines_just_fit() {
    assert_eq!(dealt(&sized(3, 4, 8, FirstClick::Opening, 1), 0, 0), ["..**", "..**", "****"]);
    assert_eq!(dealt(&sized(3, 3, 8, FirstClick::Opening, 1), 1, 1), ["***", "*.*", "***"]);
}

#[test]
fn a_layout_overrides_the_other_options_and_is_never_moved() {
    let layout = Layout::parse(&["*.."]).ok();
    let mut game = Game::new(&Options { layout, ..sized(5, 5, 99, FirstClick::Opening, 1) }).unwrap();
    assert_eq!((game.generator(), game.view().mines()), (Some(Generator::Fixed), 1));
    play(&mut game, Reveal, 0, 0);
    assert_eq!(game.view().to_rows(), ["X##"]);
}

#[test]
fn every_allowed_layout_is_equally_likely() {
    const DRAWS_EACH: usize = 200;
    // Three mines among 8, 7 and 4 cells. An even draw passes each limit 999 times in 1,000.
    for (rule, layouts, limit) in
        [(FirstClick::Any, 56, 93.2), (FirstClick::Safe, 35, 65.2), (FirstClick::Opening, 4, 16.3)]
    {
        let mut counts = HashMap::new();
        for seed in 0..layouts * DRAWS_EACH {
            *counts.entry(dealt(&sized(2, 4, 3, rule, seed), 0, 0)).or_insert(0.0) += 1.0;
        }
        let expected = DRAWS_EACH as f64;
        let chi_square: f64 = counts.values().map(|count: &f64| (count - expected).powi(2) / expected).sum();
        assert_eq!(counts.len(), layouts, "{rule:?}");
        assert!(chi_square < limit, "{rule:?}: {chi_square}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_first_click_rule_holds(options in any_options(), first: prop::sample::Index) {
        let mut game = Game::new(&options)?;
        let (grid, mines) = (game.view().grid(), game.view().mines());
        let first = first.index(grid.area());
        game.play(Move::reveal(first))?;
        prop_assert_eq!(Some(game.layout().unwrap().mines()), options.mines);
        let tile = game.view().tile(first);
        prop_assert!(tile.is_open() || options.first_click == FirstClick::Any);
        if options.first_click == FirstClick::Opening {
            prop_assert_eq!(tile == Tile::Open(0), mines + 1 + grid.neighbours(first).count() <= grid.area());
        }
    }
}
