use minesweeper::solver::{Inference, InferenceKind, Pattern, probabilities};
use minesweeper::teach::{Account, Exercise, Finding, Reply, Screen, Task};
use minesweeper::{Budget, Cell, Error, Move, Tile};
use serde_json::{Value, json};

fn lessons() -> Vec<Value> {
    serde_json::from_str(include_str!("../../www/page/learn/lessons.json")).unwrap()
}

fn exercise(board: &Value) -> (Task, Exercise) {
    let task = Task::ALL.into_iter().find(|task| json!(task) == board["task"]).unwrap();
    let rows: Vec<String> = serde_json::from_value(board["rows"].clone()).unwrap();
    (task, Exercise::new(&rows, task, board["counts"] == true).unwrap_or_else(|error| panic!("{error}: {board}")))
}

fn each_board(check: impl Fn(&Value, &Value, Task, Exercise)) {
    for lesson in lessons() {
        for board in lesson["boards"].as_array().unwrap() {
            let (task, exercise) = exercise(board);
            check(&lesson, board, task, exercise);
        }
    }
}

/// The covered cells without a flag, and their chances.
fn choices(exercise: &Exercise) -> Vec<(Cell, f64)> {
    let chance = probabilities(&exercise.position(), &mut Budget::full()).unwrap();
    chance.into_iter().enumerate().filter(|&(cell, _)| exercise.view().tile(cell).can_open()).collect()
}

#[test]
fn every_flag_that_a_board_starts_with_is_proven() {
    each_board(|_, board, _, exercise| {
        let chance = probabilities(&exercise.position(), &mut Budget::full()).unwrap();
        let is_sound = |cell| exercise.view().tile(cell) != Tile::Flag || chance[cell] == 1.0;
        assert!(exercise.view().grid().cells().all(is_sound), "{board}");
    });
}

#[test]
fn no_board_has_a_blank_that_a_game_would_have_opened_around() {
    each_board(|_, board, _, exercise| {
        let view = exercise.view();
        let blanks = view.grid().cells().filter(|&cell| view.tile(cell) == Tile::Open(0));
        assert!(blanks.flat_map(|cell| view.grid().neighbours(cell)).all(|near| view.tile(near).is_open()), "{board}");
    });
}

#[test]
fn every_right_answer_is_taken_and_no_other() {
    each_board(|_, board, task, exercise| {
        let choices = choices(&exercise);
        let lowest = choices.iter().map(|&(_, chance)| chance).fold(1.0, f64::min);
        assert!(task == Task::Guess || lowest == 0.0, "{board}");
        assert!(task == Task::Chord || choices.iter().any(|&(_, chance)| chance > lowest), "{board}");
        for (cell, chance) in choices {
            let answer = |played| exercise.clone().answer(played).unwrap();
            let is_right = chance < lowest + 1e-9;
            match (task, answer(Move::reveal(cell))) {
                (Task::Open | Task::Guess, reply) => assert_eq!(reply == Reply::Done, is_right, "{cell} of {board}"),
                (Task::Clear, reply) => assert_eq!(reply != Reply::Unproven, is_right, "{cell} of {board}"),
                (_, reply) => assert!(!matches!(reply, Reply::Done | Reply::Played), "{cell} of {board}"),
            }
            assert_eq!(answer(Move::flag(cell)) == Reply::Unproven, chance < 1.0, "{cell} of {board}");
        }
    });
}

#[test]
fn every_board_is_finished_by_what_its_lesson_teaches() {
    each_board(|lesson, board, task, mut exercise| {
        let taught = lesson["patterns"].as_array().unwrap();
        for _ in 0..100 {
            let flags: Vec<Cell> =
                exercise.view().grid().cells().filter(|&cell| exercise.view().tile(cell) == Tile::Flag).collect();
            let hint = Account::of_hint(&exercise.position(), &flags, &mut Budget::full()).unwrap().unwrap();
            let (pattern, choices) = (hint.pattern, choices(&exercise));
            let mine = choices.iter().find(|&&(_, chance)| chance == 1.0).filter(|_| task != Task::Open);
            let is_all_flagged = exercise.view().flags() == exercise.view().mines();
            match task {
                Task::Open => assert!(taught.contains(&json!(pattern)), "{pattern:?}: {board}"),
                Task::Guess => {}
                _ => assert!(pattern == Some(Pattern::Basic) || mine.is_some() || is_all_flagged, "{board}"),
            }
            let safest = choices.iter().min_by(|one, other| one.1.total_cmp(&other.1)).unwrap().0;
            let played = match (mine, task) {
                (Some(&(mine, _)), _) => Move::flag(mine),
                (None, Task::Chord) => {
                    let (row, col) = serde_json::from_value(board["boxed"][0].clone()).unwrap();
                    Move::reveal(exercise.view().grid().cell(row, col).unwrap())
                }
                _ => Move::reveal(safest),
            };
            match exercise.answer(played).unwrap() {
                Reply::Done => return,
                reply => assert_eq!(reply, Reply::Played, "{board}"),
            }
        }
        panic!("never done: {board}");
    });
}

fn inferences(hint: &Account) -> impl Iterator<Item = &Inference> {
    hint.screens.iter().flat_map(|screen| match screen {
        Screen::Reasons(inferences) => &inferences[..],
        _ => &[],
    })
}

#[test]
fn following_the_hints_finishes_every_board_that_has_them_by_what_has_been_taught() {
    each_board(|lesson, board, task, mut exercise| {
        if matches!(task, Task::Chord | Task::Guess) {
            return assert_eq!(exercise.hint(), Ok(None), "{board}");
        }
        for _ in 0..100 {
            let hint = exercise.hint().unwrap().unwrap();
            let is_taught = match (task, hint.pattern.unwrap()) {
                (Task::Open, pattern) => lesson["patterns"].as_array().unwrap().contains(&json!(pattern)),
                // The last board of "Clear a board" teaches that no cell is a mine once all are found.
                (Task::Clear, Pattern::Counting) => inferences(&hint).all(|inference| inference.groups.is_empty()),
                (_, pattern) => pattern == Pattern::Basic,
            };
            assert!(is_taught, "{:?}: {board}", hint.pattern);
            let played = if hint.finding == Finding::Mine { Move::flag(hint.cell) } else { Move::reveal(hint.cell) };
            match exercise.answer(played).unwrap() {
                Reply::Done => return,
                reply => assert_eq!(reply, Reply::Played, "{board}"),
            }
        }
        panic!("never done: {board}");
    });
}

#[test]
fn a_hint_supposes_a_mine_just_where_the_board_s_words_say_to() {
    let english: Value = serde_json::from_str(include_str!("../../www/lang/en.json")).unwrap();
    for lesson in lessons() {
        for (board, number) in lesson["boards"].as_array().unwrap().iter().zip(1..) {
            let key = format!("lesson_{}_{number}", lesson["id"].as_str().unwrap());
            let Some(hint) = exercise(board).1.hint().unwrap() else { continue };
            let supposed: Vec<_> = inferences(&hint).filter(|step| step.kind == InferenceKind::Suppose).collect();
            let says_to = english["learn"][&key].as_str().unwrap().contains("suppose that a cell is a mine");
            assert_eq!(supposed.len(), usize::from(says_to), "{key}");
            assert!(supposed.iter().all(|step| step.mines == [hint.cell]), "{key}");
        }
    }
}

#[test]
fn every_pattern_has_one_lesson_and_every_board_its_words() {
    let english: Value = serde_json::from_str(include_str!("../../www/lang/en.json")).unwrap();
    let taught: Vec<Value> =
        lessons().iter().flat_map(|lesson| lesson["patterns"].as_array().unwrap().clone()).collect();
    assert_eq!(json!(taught), json!(Pattern::ALL));
    for lesson in lessons() {
        let key = format!("lesson_{}", lesson["id"].as_str().unwrap());
        let has = |board: usize| english["learn"][format!("{key}_{board}")].is_string();
        let boards = lesson["boards"].as_array().unwrap().len();
        assert!(english["learn"][&key].is_string() && (1..=boards).all(has) && !has(boards + 1), "{key}");
    }
}

#[test]
fn a_move_that_misses_the_task_is_told_what_it_wants() {
    let reply = |task, played| Exercise::new(&["1*1#", "111#"], task, false).unwrap().answer(played).unwrap();
    assert_eq!(reply(Task::Flag, Move::reveal(1)), Reply::WantsFlag);
    assert_eq!(reply(Task::Flag, Move::reveal(3)), Reply::Beside);
    assert_eq!(reply(Task::Chord, Move::reveal(3)), Reply::WantsChord);
    assert_eq!(reply(Task::Chord, Move::reveal(2)), Reply::LacksFlags);
    assert_eq!(Exercise::new(&["2*1#"], Task::Open, false).unwrap_err(), Error::Contradiction);
}
