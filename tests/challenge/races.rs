use minesweeper::Game;
use minesweeper::challenge::{Challenge, Ghost, LeadCause, Pace, pace_line};
use minesweeper::coach::Playback;
use minesweeper::solver::Pattern;

use crate::support::{ROW, played, row_win, table, won_in};

fn ghost_of(game: Game) -> Ghost {
    let challenge = table(&[game]);
    Ghost::new(challenge.pace(&challenge.runs()[0]))
}

fn changes(challenge: &Challenge) -> Vec<(u32, u32, LeadCause)> {
    let changes = challenge.lead_changes([1, 2].map(|player| challenge.run_of(player).unwrap()));
    changes.into_iter().map(|change| (change.time_ms, change.player, change.cause)).collect()
}

#[test]
fn the_gap_holds_between_moves_and_falls_in_a_stall() {
    let mut ghost = ghost_of(won_in(4000));
    let mut ahead_ms = |opened, now_ms| ghost.follow(opened, now_ms).ahead_ms.unwrap();
    assert_eq!([ahead_ms(1, 0), ahead_ms(1, 300)], [0, 0]);
    assert_eq!([ahead_ms(2, 400), ahead_ms(2, 1400), ahead_ms(2, 1900), ahead_ms(2, 3500)], [600, 600, 100, -1500]);
    assert_eq!([ahead_ms(4, 3600), ahead_ms(5, 3700)], [-600, 300]);
}

#[test]
fn a_ghost_that_lost_stops_and_can_be_passed() {
    let mut ghost = ghost_of(played(ROW, &[(0, 1), (1000, 3), (3000, 0)]));
    let lead = ghost.follow(2, 5000);
    assert_eq!((lead.ahead_ms, lead.opened), (Some(-4000), 2));
    assert_eq!(ghost.follow(3, 6000).ahead_ms, None);
}

#[test]
fn an_even_pace_is_a_straight_line() {
    let lead = Ghost::new(Pace::even(10_000, 100)).follow(50, 2000);
    assert_eq!((lead.ahead_ms, lead.opened), (Some(3000), 20));
}

#[test]
fn the_lead_changes_on_a_stall_and_not_on_a_flicker() {
    // Each time is a whole tick of its game.
    let stalls = row_win([400, 800, 15_600, 16_000]);
    let steady = row_win([2000, 4000, 6000, 8000]);
    let stall = LeadCause::Stall { wait_ms: 14_800, pattern: None, is_guess: true };
    assert_eq!(changes(&table(&[stalls, steady])), [(400, 1, LeadCause::Speed), (6000, 2, stall)]);
    let close = [row_win([1950, 4050, 5950, 8000]), row_win([2000, 4000, 6000, 7900])];
    assert_eq!(changes(&table(&close)), [(7900, 2, LeadCause::Speed)]);
    assert_eq!(changes(&table(&[won_in(4000), won_in(4000)])), []);
}

#[test]
fn the_lead_changes_on_a_mine_and_on_an_opening() {
    let lost = played(ROW, &[(0, 1), (400, 3), (960, 0)]);
    assert_eq!(changes(&table(&[lost, won_in(8000)]))[1], (4000, 2, LeadCause::Mine));
    let rows = ".*.*..........";
    let games = [played(rows, &[(0, 0), (500, 13), (960, 2)]), played(rows, &[(0, 0), (600, 2), (1920, 13)])];
    assert_eq!(changes(&table(&games)), [(500, 1, LeadCause::Opening { cells: 10 })]);
}

#[test]
fn a_stall_names_the_pattern_that_the_next_move_needed() {
    let rows = ".*.*./...../...../.....";
    let quick = played(rows, &[(0, 17), (400, 2), (800, 0), (1280, 4)]);
    let slow = played(rows, &[(0, 17), (12_000, 2), (12_400, 0), (12_800, 4)]);
    let [(400, 1, LeadCause::Stall { wait_ms, pattern, is_guess })] = changes(&table(&[quick, slow]))[..] else {
        panic!()
    };
    assert_eq!((wait_ms, is_guess), (12_000, false));
    assert!(pattern.is_some_and(|pattern| pattern != Pattern::Basic));
}

#[test]
fn without_moves_a_change_has_no_cause() {
    let link = table(&[won_in(3200), won_in(6400)]).to_link(1, "", 2000).unwrap();
    assert_eq!(changes(&Challenge::from_link(&link).unwrap()), [(800, 1, LeadCause::Unknown)]);
}

#[test]
fn the_emoji_follow_the_clock() {
    let line = |game: Game| pace_line(&Playback::new(game).unwrap());
    assert_eq!(line(row_win([1000, 2000, 9000, 10_000])), "🟩🟩🟥🟥🟥🟥🟥🟥🟩🟩");
    assert_eq!(line(played(ROW, &[(0, 1), (100, 3), (4000, 0)])), "🟩🟥🟥🟥💥⬜⬜⬜⬜⬜");
    assert_eq!(line(played(ROW, &[(0, 0)])), "💥⬜⬜⬜⬜⬜⬜⬜⬜⬜");
}
