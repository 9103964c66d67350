//! What each kind of game counts towards.

use minesweeper::{Facts, Game, Guesses, Kind, Level, Logic, Move, NoRecord, Options, Origin, Standing, Status};

const PLAIN: Facts = Facts {
    origin: Origin::Random,
    level: Some(Level::Beginner),
    no_guess: false,
    logic: None,
    guesses: Guesses::Luck,
    assisted: false,
    paused: false,
    bbbv: Some(20),
};

fn judged(facts: Facts) -> (Kind, bool, Option<NoRecord>) {
    let Standing { kind, extends_streak, no_record } = Standing::of(facts);
    (kind, extends_streak, no_record)
}

#[test]
fn only_random_boards_count_under_their_kind() {
    assert_eq!(judged(PLAIN), (Kind::Classic, true, None));
    for (guesses, kind) in [(Guesses::Fair, Kind::Fair), (Guesses::Strict, Kind::Strict)] {
        assert_eq!(judged(Facts { guesses, ..PLAIN }), (kind, true, None));
        assert_eq!(judged(Facts { guesses, no_guess: true, ..PLAIN }).0, Kind::NoGuess);
        for (logic, kind) in Logic::ALL.into_iter().zip([Kind::Easy, Kind::Medium, Kind::Hard, Kind::Evil]) {
            assert_eq!(judged(Facts { guesses, no_guess: true, logic: Some(logic), ..PLAIN }), (kind, true, None));
        }
    }
    assert_eq!(judged(Facts { no_guess: true, ..PLAIN }), (Kind::NoGuess, true, None));
    for origin in [Origin::Seeded, Origin::Fixed, Origin::Shared, Origin::Daily, Origin::Replayed] {
        assert_eq!(judged(Facts { origin, no_guess: true, ..PLAIN }), (Kind::Known, false, Some(NoRecord::KnownBoard)));
    }
}

#[test]
fn a_pause_costs_the_record_and_help_the_streak_too() {
    assert_eq!(judged(Facts { paused: true, ..PLAIN }), (Kind::Classic, true, Some(NoRecord::Pause)));
    assert_eq!(judged(Facts { paused: true, assisted: true, ..PLAIN }), (Kind::Classic, false, Some(NoRecord::Help)));
}

#[test]
fn a_board_below_its_level_s_least_3bv_sets_no_record() {
    for (level, least) in Level::ALL.into_iter().zip([2, 30, 100]) {
        let at = |bbbv| judged(Facts { level: Some(level), bbbv: Some(bbbv), ..PLAIN });
        assert_eq!(at(least - 1), (Kind::Classic, true, Some(NoRecord::TooEasy)));
        assert_eq!(at(least), (Kind::Classic, true, None));
    }
}

#[test]
fn a_random_board_won_by_its_first_click_sets_no_record() {
    let seeded = Game::new(&Options { seed: Some("59904".into()), ..Options::default() }).unwrap();
    let mut bytes = seeded.save();
    const ORIGIN_AT: usize = 9;
    bytes[ORIGIN_AT] = Origin::Random as u8;
    let mut game = Game::load(&crate::saves::resealed(bytes)).unwrap();
    assert!(game.may_set_record());
    game.play(Move::reveal(40)).unwrap();
    assert_eq!((game.status(), game.standing().no_record), (Status::Won, Some(NoRecord::TooEasy)));
}

#[test]
fn a_custom_board_that_one_click_clears_sets_no_record() {
    let at = |bbbv| Standing::of(Facts { level: None, bbbv: Some(bbbv), ..PLAIN }).no_record;
    assert_eq!((at(1), at(2)), (Some(NoRecord::TooEasy), None));
}

const DAY_MS: i64 = 86_400_000;

/// The streak and the best streak, from one letter a day since day 0: `W`on, `H`elped, `L`ost, `R`estarted, played
/// `E`arly or `A`fterwards, or a dot for none.
fn daily_streaks(days: &str, today: i64) -> (usize, usize) {
    let tries = days.char_indices().rev().filter(|&(_, letter)| letter != '.').map(|(day, letter)| {
        let day = day as i64;
        let noon = (day + i64::from(letter == 'A') - i64::from(letter == 'E')) * DAY_MS + DAY_MS / 2;
        let facts = Facts { origin: Origin::Daily, assisted: letter == 'H', paused: true, ..PLAIN };
        facts.daily_try(day, noon - 60_000..=noon, letter != 'L', letter == 'R')
    });
    let standing = Standing::daily(tries.collect(), today);
    (standing.streak, standing.best_streak)
}

#[test]
fn the_daily_streak_waits_for_today_s_board_but_not_for_yesterday_s() {
    assert_eq!([2, 3, 4].map(|today| daily_streaks("WWW", today)), [(3, 3), (3, 3), (0, 3)]);
    assert_eq!(daily_streaks("", 0), (0, 0));
}

#[test]
fn only_a_first_try_won_on_its_date_extends_the_daily_streak() {
    for ended in ["WW.W", "WWLW", "WWRW", "WWAW", "WWEW"] {
        assert_eq!(daily_streaks(ended, 3), (1, 2), "{ended}");
    }
    assert_eq!(daily_streaks("WWL", 2), (0, 2));
}

#[test]
fn help_holds_the_daily_streak() {
    assert_eq!(daily_streaks("WHW", 2), (2, 2));
    assert_eq!(daily_streaks("HH", 1), (0, 0));
}

#[test]
fn tomorrow_s_board_counts_only_if_it_was_played_on_time_further_east() {
    assert_eq!(daily_streaks("WWW", 1), (3, 3));
    assert_eq!(daily_streaks("WWE", 1), (2, 2));
}

#[test]
fn a_daily_game_is_on_time_if_its_clock_ran_on_its_date() {
    let streak = |local_ms| Standing::daily(vec![PLAIN.daily_try(0, local_ms, true, false)], 1).streak;
    assert_eq!([streak(DAY_MS - 1..=DAY_MS + 9), streak(DAY_MS..=DAY_MS + 9)], [1, 0]);
    assert_eq!([streak(-9..=0), streak(-9..=-1)], [1, 0]);
}
