use minesweeper::challenge::{Challenge, MOST_KEPT, board_id};
use minesweeper::sharing::{read_link, retry, write_link};
use minesweeper::{Game, Guesses, Options};

use crate::support::{ROW, expert, played, table, win_of, won_in};

fn places(challenge: &Challenge) -> Vec<(usize, u32)> {
    challenge.ranking().into_iter().map(|(place, run)| (place, run.player)).collect()
}

#[test]
fn wins_go_by_time_and_losses_by_how_far_they_got() {
    let short = played(ROW, &[(0, 1), (100, 0)]);
    let far = played(ROW, &[(0, 1), (100, 3), (9000, 0)]);
    let mut challenge = table(&[short, won_in(8000), far, won_in(4000), won_in(8000)]);
    challenge.merge(Challenge::of(&won_in(400), 6, "", true).unwrap(), &[]);
    assert_eq!(places(&challenge), [(1, 4), (2, 2), (2, 5), (4, 6), (5, 3), (6, 1)]);
    challenge.forgive_repeats();
    assert_eq!(places(&challenge)[0], (1, 6));
}

#[test]
fn a_player_has_one_row_with_their_best_run_and_latest_name() {
    let run = |time_ms, name, is_repeat| Challenge::of(&won_in(time_ms), 1, name, is_repeat).unwrap();
    let mut challenge = run(8000, "A", false);
    challenge.merge(run(400, "Ana", true), &[]);
    challenge.merge(run(9000, "", false), &[]);
    assert_eq!(challenge, run(8000, "Ana", false));
    challenge.replace(run(400, "", true));
    assert_eq!(challenge, run(400, "", true));
}

#[test]
fn links_that_went_different_ways_make_one_table_in_any_order() {
    let all = table(&[won_in(4000), won_in(5000), won_in(6000), won_in(7000)]);
    let links = [1, 3, 4].map(|player| Challenge::from_link(&all.to_link(player, "", 2000).unwrap()).unwrap());
    assert!(links.iter().all(|link| link.runs().iter().all(|run| !run.has_moves())));
    let mut merged = links[0].clone();
    for other in [&links[2], &all, &links[1], &all] {
        merged.merge(other.clone(), &[]);
    }
    assert_eq!(merged, all);
}

#[test]
fn two_devices_of_one_player_have_one_row_which_a_full_table_keeps() {
    let mut games = vec![won_in(4000); 40];
    games.extend([won_in(90_000), won_in(80_000)]);
    let mut challenge = table(&games[..40]);
    for player in [41, 42] {
        challenge.merge(Challenge::of(&games[player as usize - 1], player, "", false).unwrap(), &[41, 42]);
    }
    assert_eq!(challenge.runs().len(), MOST_KEPT);
    assert_eq!((challenge.run_of(41).unwrap().score.time_ms, challenge.run_of(42)), (80_000, None));
}

#[test]
fn every_way_to_a_board_has_its_id() {
    let game = win_of(&Game::new(&expert(1)).unwrap(), 300, |_| 100);
    let id = Some(Challenge::of(&game, 1, "", false).unwrap().board().id());
    for same in [retry(&game).unwrap(), read_link(&write_link(&game).unwrap()).unwrap(), game] {
        assert_eq!(board_id(&same), id);
    }
    let fair = Options { guesses: Guesses::Fair, ..expert(1) };
    for other in [fair, expert(2)] {
        assert_ne!(board_id(&win_of(&Game::new(&other).unwrap(), 300, |_| 100)), id);
    }
    assert_eq!(board_id(&Game::new(&expert(1)).unwrap()), None);
}
