//! Links of version 1, which every later release must open alike.

use minesweeper::Guesses;
use minesweeper::challenge::{Challenge, Marks, Score, StartingBoard};

use crate::rules::shown;

const TABLE: &str = include_str!("../fixtures/challenges/table-1.txt");
const DAILY: &str = include_str!("../fixtures/challenges/daily-1.txt");
const MOVED_MINES: &str = include_str!("../fixtures/challenges/moved-mines-1.txt");

#[test]
fn a_table_of_three_opens() {
    let challenge = Challenge::from_link(TABLE).unwrap();
    let fresh = challenge.board().fresh_game();
    assert_eq!(fresh.layout().unwrap().to_rows(), ["*.*.*.*.*."]);
    assert_eq!((fresh.setup().start, challenge.board().id()), (Some(1), 0x3_4c41_0f94_8f47));
    let [ana, unnamed, boris] = challenge.runs() else { panic!() };

    assert_eq!((ana.player, ana.name.as_str()), (0x0102_0304, "Ana"));
    assert_eq!(ana.score, Score { won: true, time_ms: 16_000, opened: 5 });
    assert_eq!([2, 3, 4].map(|opened| challenge.pace(ana).time_at(opened).unwrap()), [400, 800, 15_600]);

    assert_eq!((unnamed.name.as_str(), unnamed.has_moves()), ("", false));
    assert_eq!(unnamed.marks, Marks { helped: false, repeat: true, paused: false });
    assert_eq!(challenge.pace(unnamed).time_at(3), Some(1600));

    assert_eq!((boris.name.as_str(), boris.score), ("Борис", Score { won: false, time_ms: 1280, opened: 2 }));
    assert_eq!(boris.marks, Marks { helped: true, repeat: false, paused: true });
    assert_eq!(shown(&challenge.replay(boris).unwrap()), "*2F2X#*#*#");
}

#[test]
fn a_daily_result_opens() {
    let challenge = Challenge::from_link(DAILY).unwrap();
    assert_eq!(challenge.board(), &StartingBoard::Daily("2026-12-25".into()));
    assert_eq!(challenge.board().id(), 0x3_0c34_c982_68c3);
    let [run] = challenge.runs() else { panic!() };
    assert_eq!((run.name.as_str(), run.score), ("美咲", Score { won: true, time_ms: 34_293, opened: 216 }));
    assert!(shown(&challenge.replay(run).unwrap()).starts_with("0001FF21000001F1/"));
}

#[test]
fn a_game_whose_mines_moved_opens() {
    let challenge = Challenge::from_link(MOVED_MINES).unwrap();
    assert_eq!(challenge.board().guesses(), Guesses::Strict);
    assert_eq!(challenge.board().fresh_game().layout().unwrap().to_rows(), [".*.*", "....", ".**."]);
    assert_eq!(shown(&challenge.replay(&challenge.runs()[0]).unwrap()), "113X/#*#*/*###");
}

#[test]
fn version_1_is_the_one_written() {
    for link in [TABLE, DAILY, MOVED_MINES] {
        assert_eq!(Challenge::from_link(link).unwrap().to_text(), link.trim());
    }
}
