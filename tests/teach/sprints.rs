use std::collections::HashSet;

use minesweeper::MouseAction::{LeftDown, LeftUp, RightDown, RightUp};
use minesweeper::teach::{Sprint, SprintGoal, SprintRemark};
use minesweeper::{Cell, MouseAction, Move, MoveKind, Tile};
use serde_json::{Value, json};

/// Each board of the lessons with this goal.
fn boards(goal: SprintGoal) -> Vec<(Value, Sprint)> {
    let lessons: Vec<Value> = serde_json::from_str(include_str!("../../www/page/learn/speed-lessons.json")).unwrap();
    let english: Value = serde_json::from_str(include_str!("../../www/lang/en.json")).unwrap();
    let mut boards = Vec::new();
    for lesson in lessons.iter().filter(|lesson| lesson["goal"] == json!(goal)) {
        for (board, number) in lesson["boards"].as_array().unwrap().iter().zip(1..) {
            assert!(english["learn"][format!("lesson_{}_{number}", lesson["id"].as_str().unwrap())].is_string());
            let rows: Vec<String> = serde_json::from_value(board["rows"].clone()).unwrap();
            let [row, col]: [usize; 2] = serde_json::from_value(board["start"].clone()).unwrap_or_default();
            boards.push((board.clone(), Sprint::new(&rows, goal, row * rows[0].len() + col).unwrap()));
        }
    }
    assert!(boards.len() >= 3);
    boards
}

fn every_click(sprint: &Sprint) -> impl Iterator<Item = Move> + use<> {
    sprint.view().grid().cells().flat_map(|cell| [Move::reveal(cell), Move::flag(cell)])
}

fn after(sprint: &Sprint, played: Move) -> (Sprint, Option<SprintRemark>) {
    let mut next = sprint.clone();
    let remark = next.tap(played).unwrap();
    (next, remark)
}

fn follow_hints(sprint: &mut Sprint) {
    while let Some(played) = sprint.hint().unwrap() {
        assert_eq!(sprint.tap(played), Ok(Some(SprintRemark::Played)));
    }
    assert!(sprint.is_cleared() && !sprint.is_spoilt());
}

/// Tries every click in every position, level by level, on a board that judges no clicks.
fn fewest_clicks(rows: &[String]) -> usize {
    let mut level = vec![Sprint::new(rows, SprintGoal::Route, 0).unwrap()];
    let mut seen = HashSet::new();
    for clicks in 1.. {
        let next = level.iter().flat_map(|sprint| every_click(sprint).map(|played| after(sprint, played).0));
        level = next.filter(|sprint| seen.insert(sprint.view().to_rows())).collect();
        if level.iter().any(Sprint::is_cleared) {
            return clicks;
        }
    }
    unreachable!()
}

#[test]
fn par_is_the_fewest_clicks_and_the_hints_make_it() {
    for (board, mut sprint) in boards(SprintGoal::Par) {
        let rows: Vec<String> = serde_json::from_value(board["rows"].clone()).unwrap();
        assert_eq!(sprint.par(), Some(fewest_clicks(&rows)), "{board}");
        follow_hints(&mut sprint);
        assert_eq!(Some(sprint.clicks()), sprint.par(), "{board}");
    }
}

#[test]
fn par_needs_no_luck_since_every_cell_is_proven_from_the_start() {
    for (board, sprint) in boards(SprintGoal::Par) {
        for cell in sprint.view().grid().cells().filter(|&cell| sprint.view().tile(cell) == Tile::Covered) {
            let remarks = [Move::reveal(cell), Move::flag(cell)].map(|played| after(&sprint, played).1);
            let refused =
                remarks.iter().filter(|remark| matches!(remark, Some(SprintRemark::Unproven | SprintRemark::Mine)));
            assert_eq!(refused.count(), 1, "{cell} of {board}");
        }
    }
}

#[test]
fn a_click_that_misses_par_is_named_at_once() {
    let sprint = Sprint::new(&["001*#", "0011#", "012##", "01FF1"], SprintGoal::Par, 0).unwrap();
    for (cell, remark) in [
        (8, SprintRemark::NotReady),
        (11, SprintRemark::Finished),
        (4, SprintRemark::CostlyReveal),
        (19, SprintRemark::CostlyChord),
    ] {
        let (next, said) = after(&sprint, Move::reveal(cell));
        assert_eq!((said, next.clicks(), next.is_spoilt()), (Some(remark), 1, true));
    }
    assert_eq!(after(&sprint, Move::reveal(3)).1, Some(SprintRemark::Mine));
    let sparse = Sprint::new(&["*#*10", "2#210", "1*100", "11100"], SprintGoal::Par, 0).unwrap();
    assert_eq!(after(&sparse, Move::flag(0)).1, Some(SprintRemark::CostlyFlag));
}

#[test]
fn the_right_button_must_stay_down_from_the_flag_to_the_chord() {
    const MINE: Cell = 11;
    const NUMBER: Cell = 10;
    let last_remark = |actions: &[(MouseAction, Cell)]| {
        let mut sprint = Sprint::new(&["0000", "1111", "*#1*", "1###"], SprintGoal::OneAndAHalf, 0).unwrap();
        let remarks: Vec<_> = actions.iter().map(|&(action, cell)| sprint.mouse(action, Some(cell)).unwrap()).collect();
        (remarks.into_iter().flatten().next_back().unwrap(), sprint.is_cleared(), sprint.view().tile(MINE))
    };
    for release in [LeftUp, RightUp] {
        let (remark, is_cleared, _) = last_remark(&[(RightDown, MINE), (LeftDown, MINE), (release, NUMBER)]);
        assert_eq!((remark, is_cleared), (SprintRemark::OneAndAHalf, true));
    }
    for actions in [
        &[(RightDown, MINE), (RightUp, MINE), (LeftDown, NUMBER), (LeftUp, NUMBER)][..],
        &[(RightDown, MINE), (RightUp, MINE), (RightDown, NUMBER), (LeftDown, NUMBER), (LeftUp, NUMBER)],
        &[(RightDown, MINE), (LeftDown, MINE), (LeftUp, MINE)],
    ] {
        assert_eq!(last_remark(actions), (SprintRemark::Apart, false, Tile::Covered));
    }
}

#[test]
fn flags_and_chords_on_the_boxed_numbers_clear_each_board_of_the_one_and_a_half_click() {
    for (board, mut sprint) in boards(SprintGoal::OneAndAHalf) {
        let grid = sprint.view().grid();
        for (row, col) in serde_json::from_value::<Vec<(usize, usize)>>(board["boxed"].clone()).unwrap() {
            let number = grid.cell(row, col).unwrap();
            let covered: Vec<_> = grid.neighbours(number).filter(|&near| sprint.view().tile(near).can_open()).collect();
            for near in covered {
                if sprint.tap(Move::flag(near)) == Ok(Some(SprintRemark::Unproven)) {
                    assert_eq!(sprint.tap(Move::reveal(near)), Ok(Some(SprintRemark::WantsChord)), "{board}");
                }
            }
            assert_eq!(sprint.tap(Move::chord(number)), Ok(Some(SprintRemark::OneAndAHalf)), "{board}");
        }
        assert!(sprint.is_cleared(), "{board}");
    }
}

#[test]
fn each_route_offers_a_jump_and_the_hints_make_none() {
    for (board, mut sprint) in boards(SprintGoal::Route) {
        let reveals = every_click(&sprint).filter(|played| played.kind == MoveKind::Reveal);
        let jump = reveals.map(|played| after(&sprint, played)).find(|(_, remark)| *remark == Some(SprintRemark::Jump));
        let (jumped, _) = jump.unwrap_or_else(|| panic!("{board}"));
        assert!(jumped.is_spoilt());
        assert_eq!(jumped.left_behind().first().copied().map(Move::reveal), sprint.hint().unwrap());
        follow_hints(&mut sprint);
    }
}
