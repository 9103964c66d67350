//! A trend is told only beyond chance.

use minesweeper::Level;
use minesweeper::Status;
use minesweeper::insight::{Direction, Trend};

use crate::player::Player;

fn winning_times(seed: u64, count: usize) -> Vec<f64> {
    let mut player = Player::new(None, seed);
    let games = std::iter::repeat_with(|| player.play(Level::Beginner));
    games.filter(|game| game.status() == Status::Won).take(count).map(|game| game.time_ms().into()).collect()
}

#[test]
fn a_steady_player_is_told_of_a_change_in_at_most_one_run_of_ten() {
    for count in [10, 30, 100] {
        let direction = |seed| Trend::of(&winning_times(seed, count)).overall.unwrap().direction;
        let changes = (0..50).filter(|&seed| direction(seed) != Direction::Unclear).count();
        assert!(changes <= 5, "{changes} of 50 with {count} wins");
    }
}

#[test]
fn the_latest_fifty_are_compared_with_the_first_and_with_those_before() {
    let run = |mean: f64, length: usize| (0..length).map(move |index| mean + [-9.0, 9.0][index % 2]);
    let results: Vec<f64> = run(83.0, 50).chain(run(500.0, 30)).chain(run(60.0, 50)).chain(run(66.0, 50)).collect();
    let Trend { needed, overall, lately } = Trend::of(&results);
    let told =
        [overall, lately].map(|change| change.map(|change| (change.count, change.from, change.to, change.direction)));
    assert_eq!(told, [Some((50, 83.0, 66.0, Direction::Down)), Some((50, 60.0, 66.0, Direction::Up))]);
    assert_eq!(needed, 0);
    assert_eq!(Trend::of(&results[..149]).lately, None);
}

#[test]
fn too_few_results_say_how_many_are_missing() {
    for count in 0..10 {
        assert_eq!(Trend::of(&vec![1.0; count]), Trend { needed: 10 - count, overall: None, lately: None });
    }
    assert_eq!(Trend::of(&[1.0; 10]).overall.unwrap().direction, Direction::Unclear);
}
