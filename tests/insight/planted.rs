//! The coach must name a planted flaw first, and invent none.

use minesweeper::Level;
use minesweeper::coach::Playback;
use minesweeper::insight::{Cause, Digest, Habit, LossCause, Report, Topic};
use minesweeper::solver::Pattern;

use crate::player::{Flaw, Player};

const GAMES: usize = 30;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Named {
    Time(Topic),
    Loss(LossCause),
}

const fn time(cause: Cause) -> Named {
    Named::Time(Topic { cause, pattern: None })
}

const TIME_FLAWS: [(Flaw, Named); 7] = [
    (Flaw::ClicksTwice, time(Cause::WastedClicks)),
    (Flaw::FlagsEverything, time(Cause::UnusedFlags)),
    (Flaw::SeldomChords, time(Cause::MissedChords)),
    (Flaw::Wanders, time(Cause::Jumps)),
    (Flaw::Stalls, time(Cause::Pauses)),
    (Flaw::SlowAtReductions, Named::Time(Topic { cause: Cause::Thinking, pattern: Some(Pattern::Reduction) })),
    (Flaw::Dithers, time(Cause::Guessing)),
];

const FATAL_FLAWS: [(Flaw, Named); 5] = [
    (Flaw::Misreads, Named::Loss(LossCause::Misread)),
    (Flaw::FlagsWrongly, Named::Loss(LossCause::WrongFlag)),
    (Flaw::Slips, Named::Loss(LossCause::Slip)),
    (Flaw::Gambles, Named::Loss(LossCause::NeedlessGuess)),
    (Flaw::GuessesBadly, Named::Loss(LossCause::WorseGuess)),
];

fn digests(flaw: Option<Flaw>, level: Level, seed: u64, games: usize) -> Vec<Digest> {
    let mut player = Player::new(flaw, seed);
    (0..games).map(|_| Digest::of(&Playback::new(player.play(level)).unwrap())).collect()
}

/// For each run.
fn first_findings(flaw: Option<Flaw>, level: Level, runs: u64) -> Vec<Option<Named>> {
    let name = |habit: &Habit| match *habit {
        Habit::Time { topic, .. } => Named::Time(topic),
        Habit::Loss { cause, .. } => Named::Loss(cause),
    };
    (0..runs).map(|seed| Report::of(&digests(flaw, level, seed, GAMES)).findings.first().map(name)).collect()
}

fn count(found: &[Option<Named>], wanted: Option<Named>) -> usize {
    found.iter().filter(|&&named| named == wanted).count()
}

fn expect_named(flaws: &[(Flaw, Named)]) {
    for &(flaw, named) in flaws {
        // An intermediate game is quicker to play, but has under one guess and one reduction.
        let is_rare = matches!(flaw, Flaw::SlowAtReductions | Flaw::Dithers | Flaw::GuessesBadly);
        let found = first_findings(Some(flaw), if is_rare { Level::Expert } else { Level::Intermediate }, 10);
        assert!(count(&found, Some(named)) >= 9, "{flaw:?}: {found:?}");
    }
}

#[test]
fn a_flaw_that_costs_time_is_named_first_in_nine_runs_of_ten() {
    expect_named(&TIME_FLAWS);
}

#[test]
fn a_flaw_that_loses_games_is_named_first_in_nine_runs_of_ten() {
    expect_named(&FATAL_FLAWS);
}

#[test]
fn a_player_with_no_flaw_is_told_of_one_in_at_most_one_run_of_ten() {
    for level in Level::ALL {
        let found = first_findings(None, level, 10);
        assert!(count(&found, None) >= 9, "{level:?}: {found:?}");
    }
}

#[test]
fn too_few_games_bear_no_finding_and_the_report_says_how_many_it_lacks() {
    let all = digests(Some(Flaw::FlagsEverything), Level::Intermediate, 0, 10);
    for games in 0..10 {
        let report = Report::of(&all[..games]);
        assert_eq!((report.games_needed, report.findings), (10 - games, Vec::new()));
    }
    let report = Report::of(&all);
    let Habit::Time { topic, ms, example, .. } = report.findings[0] else { panic!("{report:?}") };
    let mean = report.mean_game.unwrap();
    assert_eq!(mean.costs.iter().map(|cost| cost.ms).sum::<u32>(), mean.time_ms);
    assert!(mean.costs.iter().any(|cost| (cost.topic, cost.ms) == (topic, ms)));
    assert!(all[example.game].costs.iter().any(|cost| (cost.topic, cost.worst_turn) == (topic, example.turn)));
}

#[test]
fn games_with_help_say_nothing_about_time() {
    let mut all = digests(Some(Flaw::FlagsEverything), Level::Intermediate, 0, 12);
    all[..5].iter_mut().for_each(|digest| digest.is_timed = false);
    let report = Report::of(&all);
    assert_eq!((report.timed_games_needed, report.mean_game, report.findings), (3, None, Vec::new()));
}

#[test]
#[ignore = "it takes minutes, and prints the table that docs/coach.md sums up"]
fn table() {
    let flawed = TIME_FLAWS.iter().chain(&FATAL_FLAWS).map(|&(flaw, named)| (Some(flaw), Some(named)));
    println!("Of 100 runs at each level: (right, silent)");
    for (flaw, named) in [(None, None)].into_iter().chain(flawed) {
        let found = Level::ALL.map(|level| first_findings(flaw, level, 100));
        println!("{flaw:?}: {:?}", found.map(|found| (count(&found, named), count(&found, None))));
    }
}
