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
    restarted: false,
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
    for origin in [Origin::Seeded, Origin::Fixed, Origin::Shared, Origin::Replayed] {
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
    assert!(game.standing().no_record.is_none());
    game.play(Move::reveal(40)).unwrap();
    assert_eq!((game.status(), game.standing().no_record), (Status::Won, Some(NoRecord::TooEasy)));
}

#[test]
fn a_custom_board_that_one_click_clears_sets_no_record() {
    let at = |bbbv| Standing::of(Facts { level: None, bbbv: Some(bbbv), ..PLAIN }).no_record;
    assert_eq!((at(1), at(2)), (Some(NoRecord::TooEasy), None));
}

#[test]
fn a_daily_board_has_its_own_kind_and_its_first_try_sets_a_time() {
    let daily = Facts { origin: Origin::Daily, ..PLAIN };
    assert_eq!(judged(daily), (Kind::Daily, false, None));
    assert_eq!(judged(Facts { restarted: true, ..daily }), (Kind::Daily, false, Some(NoRecord::KnownBoard)));
}
