use minesweeper::coach::{Verdict, advise};
use minesweeper::sharing::{daily_game, retry};
use minesweeper::solver::{Position, Proof, Step, hint, probabilities};
use minesweeper::{Budget, Error, FirstClick, Game, Layout, Level, Move, Options, Status};

fn played(layout: &[&str], moves: &[Move]) -> Game {
    let mut game = Game::new(&Options { layout: Some(Layout::parse(layout).unwrap()), ..Options::default() }).unwrap();
    for &next in moves {
        game.play(next).unwrap();
    }
    game
}

fn verdict(layout: &[&str], moves: &[Move]) -> (Verdict, usize, Option<f64>, Vec<usize>) {
    let review = played(layout, moves).review(&mut Budget::full()).unwrap();
    (review.verdict, review.cell, review.probability, review.safe)
}

#[test]
fn each_verdict_is_given() {
    let opens = |cells: [usize; 2]| cells.map(Move::reveal);
    assert_eq!(verdict(&[".*.*."], &opens([0, 1])), (Verdict::Mistake, 1, Some(1.0), vec![]));
    assert_eq!(verdict(&["*..."], &opens([1, 0])), (Verdict::NeedlessGuess, 0, Some(0.5), vec![3]));
    assert_eq!(verdict(&["*.."], &opens([1, 0])), (Verdict::ForcedGuess, 0, Some(0.5), vec![]));
}

#[test]
fn a_chord_is_judged_before_it_opened_anything() {
    let moves = [Move::reveal(0), Move::flag(1), Move::chord(0)];
    let (verdict, cell, probability, _) = verdict(&["..", ".*"], &moves);
    assert_eq!((verdict, cell), (Verdict::ForcedGuess, 3));
    assert!((probability.unwrap() - 1.0 / 3.0).abs() < 1e-12);
}

#[test]
fn a_first_click_that_misses_the_marked_start_is_a_needless_guess() {
    let mut game = daily_game("2026-12-26").unwrap();
    let start = game.safe_start().unwrap();
    game.play(Move::reveal(1)).unwrap();
    let review = game.review(&mut Budget::full()).unwrap();
    assert_eq!((review.verdict, review.probability), (Verdict::NeedlessGuess, Some(40.0 / 255.0)));
    assert_eq!(review.safe, [start]);
}

#[test]
fn missing_a_marked_start_that_is_the_only_safe_cell_is_a_mistake() {
    let mut game = retry(&played(&["*.*"], &[Move::reveal(1)])).unwrap();
    game.play(Move::reveal(0)).unwrap();
    let review = game.review(&mut Budget::full()).unwrap();
    assert_eq!((review.verdict, review.probability, review.safe), (Verdict::Mistake, Some(1.0), vec![1]));
}

#[test]
fn only_a_loss_is_reviewed() {
    assert_eq!(played(&["*.."], &[Move::reveal(1)]).review(&mut Budget::full()), Err(Error::NotLost));
}

#[test]
fn a_protected_first_click_is_no_guess() {
    assert_eq!(played(&["*.."], &[]).safe_start(), None);
    let mut flagged = Game::new(&Options::default()).unwrap();
    flagged.play(Move::flag(20)).unwrap();
    assert_eq!(flagged.safe_start(), Some(24), "the same distance from another corner");
}

#[test]
fn the_start_that_is_named_depends_on_what_the_first_click_is_promised() {
    let start = |options: Options| {
        let game = Game::new(&options).unwrap();
        game.safe_start().map(|cell| game.view().grid().row_col(cell))
    };
    let expert = || Options { level: Level::Expert, ..Options::default() };
    assert_eq!(start(Options::default()), Some((2, 2)));
    assert_eq!(start(Options { level: Level::Intermediate, ..Options::default() }), Some((2, 2)));
    assert_eq!(start(expert()), Some((3, 3)));
    assert_eq!(start(Options { first_click: FirstClick::Safe, ..expert() }), Some((0, 0)));
    assert_eq!(start(Options { mines: Some(475), ..expert() }), Some((0, 0)), "only a corner has room for an opening");
    assert_eq!(start(Options { no_guess: true, ..expert() }), Some((8, 15)));
    assert_eq!(start(Options { first_click: FirstClick::Any, ..expert() }), None);
    assert_eq!(start(Options { rows: Some(1), mines: Some(5), ..expert() }), Some((0, 2)));
}

#[test]
fn a_flag_on_a_provably_safe_cell_comes_first() {
    let position = Position::parse(&["#1###"], 1).unwrap();
    let advised = |flags: &[usize]| advise(&position, flags, &mut Budget::full()).unwrap().hint.unwrap().cell;
    assert_eq!(advised(&[4]), 4);
    // This flag may be wrong too, but the player could not know.
    assert_eq!(advised(&[2]), 3);
}

#[test]
fn a_proof_counts_the_flags_that_the_numbers_prove_and_a_guess_is_no_worse_for_them() {
    let (mut beside_flags, mut guesses) = (0, 0);
    for seed in 0..12 {
        let options = Options { level: Level::Expert, seed: Some(seed.to_string()), ..Options::default() };
        let mut game = Game::new(&options).unwrap();
        game.play(Move::reveal(100)).unwrap();
        while game.status() == Status::Playing {
            let (position, grid) = (Position::of(game.view()), game.view().grid());
            let chance = probabilities(&position, &mut Budget::full()).unwrap();
            let flags: Vec<usize> = grid.cells().filter(|&cell| chance[cell] == 1.0).collect();
            let advice = advise(&position, &flags, &mut Budget::full()).unwrap();
            assert_eq!(advice.proven_flags, flags);
            let advised = advice.hint.unwrap();
            assert!((advised.probability - chance[advised.cell]).abs() < 1e-9);
            let mut inferences = advised.proof.iter().flat_map(Proof::inferences);
            assert!(inferences.all(|inference| inference.mines.iter().all(|mine| !flags.contains(mine))));
            let start = position.supposing(&flags, true);
            let steps = advised.proof.as_ref().map(|proof| Step::all_of(proof, &start)).unwrap_or_default();
            // Every mine that can be proven is flagged, so the player's own subtraction holds at each step.
            for (&clue, &needs) in steps.iter().flat_map(|step| step.clues.iter().zip(&step.needs)) {
                let flagged = grid.neighbours(clue).filter(|near| flags.contains(near)).count();
                assert_eq!(needs + flagged, usize::from(game.layout().unwrap().number(clue)));
                beside_flags += usize::from(flagged > 0);
            }
            if advised.proof.is_none() {
                assert_eq!(advised.cell, hint(&position, &mut Budget::full()).unwrap().unwrap().cell);
                guesses += 1;
            }
            game.play(Move::reveal(advised.cell)).unwrap();
        }
    }
    assert!(beside_flags > 1_000 && guesses > 10, "{beside_flags} and {guesses}");
}

#[test]
fn a_forced_guess_is_told_of_a_clearly_safer_one() {
    let safer = |layout: &[&str], opened: &[usize]| {
        let moves: Vec<Move> = opened.iter().copied().map(Move::reveal).collect();
        let review = played(layout, &moves).review(&mut Budget::full()).unwrap();
        assert!(review.forced);
        review.safer.map(|(cell, risk)| (cell, (100.0 * risk).round()))
    };
    // The 2 has three neighbours, at 67% each. The third mine is in one of the four cells beyond them.
    assert_eq!(safer(&[".*..", "*.*."], &[0, 1]), Some((2, 25.0)));
    assert_eq!(safer(&[".*..", "*.*."], &[0, 6]), None);
    // Safer cells elsewhere do not spare a sealed pocket its coin flip.
    assert_eq!(safer(&["*..*...", "...*..*"], &[1, 8, 2, 9, 0]), None);
}

#[test]
fn a_fatal_chord_names_its_wrong_flag() {
    let wrong_flag = |moves: &[Move]| played(&[".*", "*."], moves).review(&mut Budget::full()).unwrap().wrong_flag;
    assert_eq!(wrong_flag(&[Move::reveal(0), Move::flag(1), Move::flag(3), Move::chord(0)]), Some(3));
    assert_eq!(wrong_flag(&[Move::reveal(0), Move::flag(3), Move::reveal(1)]), None);
}
