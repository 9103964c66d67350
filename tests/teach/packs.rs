//! How a pack's board takes moves. `tests/node/packs.test.js` proves the boards themselves.

use minesweeper::teach::{DenseBoard, Exercise, Reply, Task};
use minesweeper::{Budget, Error, Move, Rng, generate};

/// The numbers prove only the top row's third cell safe.
const ROWS: [&str; 3] = ["*##*#", "11###", "####*"];

fn board() -> Exercise {
    Exercise::new(&ROWS, Task::Solve, true).unwrap()
}

#[test]
fn a_guess_opens_nothing_even_if_it_is_lucky() {
    let mut board = board();
    let start = board.view().to_rows();
    assert_eq!([0, 1].map(|cell| board.answer(Move::reveal(cell)).unwrap()), [Reply::Unproven; 2]);
    assert_eq!(board.view().to_rows(), start);
    assert_eq!(board.answer(Move::reveal(2)).unwrap(), Reply::Played);
}

#[test]
fn a_flag_is_a_note_and_a_chord_that_rests_on_it_is_a_guess() {
    let mut board = board();
    for flag in [2, 2, 0] {
        assert_eq!(board.answer(Move::flag(flag)).unwrap(), Reply::Played);
    }
    assert_eq!(board.answer(Move::reveal(0)).unwrap(), Reply::Ignored);
    // The flag happens to be right.
    assert_eq!(board.answer(Move::reveal(6)).unwrap(), Reply::Unproven);
    assert!([1, 10, 11].contains(&board.doubtful_cell(Move::reveal(6)).unwrap()));
    assert_eq!(board.view().to_rows(), ["F####", "11###", "#####"]);
}

#[test]
fn a_board_resumes_only_a_state_of_its_own() {
    let mut board = board();
    let foreign: [&[&str]; 4] =
        [&["##2##", "11###", "#####"], &["1####", "11###", "#####"], &["#####", "1####", "#####"], &["##", "11"]];
    for cells in foreign {
        assert_eq!(board.resume(cells), Err(Error::Contradiction), "{cells:?}");
    }
    assert!(board.resume(&["*####", "11###", "#####"]).is_err());
    assert_eq!(board.view().to_rows(), ["#####", "11###", "#####"]);
    let cells = ["#F1##", "11###", "####F"];
    board.resume(&cells).unwrap();
    assert_eq!(board.view().to_rows(), cells);
}

#[test]
fn the_rounds_of_a_dense_board_agree_with_its_grade() {
    let mut rng = Rng::new("rounds");
    let mut board = DenseBoard::random(5, &mut rng);
    let mut graded = 0;
    for _ in 0..20_000 {
        let varied = board.varied(&mut rng);
        // Towards boards with one open cell and few mines, as a grade is of a first click.
        let excess =
            |board: &DenseBoard| board.open_cells().len().abs_diff(1) + board.layout().mines().saturating_sub(5);
        if excess(&varied) <= excess(&board) {
            board = varied;
        }
        let [first] = board.open_cells()[..] else { continue };
        let rounds = board.rounds(&mut Budget::full()).unwrap();
        let grade = generate::grade(board.layout(), first, &mut Budget::full()).unwrap();
        let stalls = (rounds.out_of_reach == 0).then_some((rounds.pair_stalls, rounds.deep_stalls));
        assert_eq!(stalls, grade.map(|grade| (grade.pair_stalls, grade.deep_stalls)), "{:?}", board.to_rows('*'));
        graded += usize::from(stalls.is_some_and(|(_, deep)| deep > 0));
    }
    assert!(graded > 50, "{graded}");
}
