//! Short ways to set up and play games, and the strategies that the properties share.

use minesweeper::{
    Aid, FirstClick, Game, Guesses, Input, Layout, MouseAction, Move, MoveKind, Options, Point, Setting,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// A game on a layout whose rows are joined by `/`.
pub fn fixed(rows: &str) -> Game {
    let layout = Layout::parse(&rows.split('/').collect::<Vec<_>>()).unwrap();
    Game::new(&Options { layout: Some(layout), ..Options::default() }).unwrap()
}

pub fn sized(rows: usize, cols: usize, mines: usize, first_click: FirstClick, seed: impl ToString) -> Options {
    let seed = Some(seed.to_string());
    Options { rows: Some(rows), cols: Some(cols), mines: Some(mines), first_click, seed, ..Options::default() }
}

/// The visible rows, joined by `/`.
pub fn shown(game: &Game) -> String {
    game.view().to_rows().join("/")
}

/// Returns whether the board changed.
pub fn play(game: &mut Game, kind: MoveKind, row: usize, col: usize) -> bool {
    let cell = game.view().grid().cell(row, col).unwrap();
    game.play(Move { kind, cell }).unwrap().is_some()
}

/// The same cases on every run, so that a failure can be repeated.
pub fn seeded() -> ProptestConfig {
    ProptestConfig { cases: 512, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// Small boards of every shape and rule, sparse ones more often since their games last longer.
pub fn any_options() -> impl Strategy<Value = Options> {
    let rule = select(vec![FirstClick::Opening, FirstClick::Safe, FirstClick::Any]);
    (1..8_usize, 1..8_usize, 0.0..1.0_f64, rule, any::<u32>(), any::<bool>()).prop_map(
        |(rows, cols, share, rule, seed, question_marks)| {
            let mines = (share * share * (rows * cols) as f64) as usize;
            Options { question_marks, ..sized(rows, cols, mines, rule, seed) }
        },
    )
}

pub fn any_move(options: &Options) -> impl Strategy<Value = Move> + use<> {
    (select(&MoveKind::ALL), options.grid().unwrap().cells()).prop_map(|(kind, cell)| Move { kind, cell })
}

/// Mostly on or just off the board, sometimes anywhere.
pub fn any_mouse_input(options: &Options) -> impl Strategy<Value = Input> + use<> {
    let grid = options.grid().unwrap();
    let along = |cells: usize| prop_oneof![20 => -2..cells as i16 * 16 + 2, 1 => any::<i16>()];
    (select(&MouseAction::ALL), along(grid.cols()), along(grid.rows()))
        .prop_map(|(action, x, y)| Input::Mouse(action, Point { x, y }))
}

/// A game under any rule for guesses, after any inputs at any times.
pub fn any_game() -> impl Strategy<Value = Game> {
    let script = any_options().prop_flat_map(|options| {
        let setting = select(vec![Setting::QuestionMarks, Setting::ClickChords, Setting::FlagChords]);
        let input = prop_oneof![
            8 => any_mouse_input(&options),
            4 => any_move(&options).prop_map(Input::Move),
            2 => Just(Input::Undo),
            1 => select(&Aid::ALL).prop_map(Input::Aid),
            1 => (setting, any::<bool>()).prop_map(|(setting, on)| Input::Set(setting, on)),
        ];
        (Just(options), select(&Guesses::ALL), prop::collection::vec((0..20_000_u32, input), 0..60))
    });
    script.prop_map(|(options, guesses, inputs)| {
        let mut game = Game::new(&Options { guesses, ..options }).unwrap();
        for (wait_ms, input) in inputs {
            game.input(input).unwrap();
            game.advance_to(game.now_ms() + wait_ms);
        }
        game
    })
}
