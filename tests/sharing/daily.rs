use minesweeper::sharing::{daily_game, read_link, retry};
use minesweeper::{Game, Level, Move, Options, Origin};

/// Each date's winning seed and its board as a link.
const GOLDEN: [(&str, usize, &str); 4] = [
    ("2026-12-25", 1, "ARAQiQEMAgIACgAQAERQgEAIQCgxAiIoAEIACABEBACAwgAowYXlhyM"),
    ("2027-01-01", 0, "ARAQiQEYBURAlBgAIQgAKAEAiAAggDAABmAQAQmZAAAAAEAEYFZCCmo"),
    ("2028-02-29", 4, "ARAQiQEAAAAAAgCEEEDAoEiAGLoAAAAAFBBIEKAJ0AEEIAgEyLAaaXI"),
    ("2031-07-14", 0, "ARAQiQECEhDAIIAQAAxAggBQEEAABBACACUAEQwQiSEYgAAADSEfwro"),
];

#[test]
fn daily_boards_never_change() {
    for (date, attempt, link) in GOLDEN {
        let daily = daily_game(date).unwrap();
        assert_eq!(daily.layout(), read_link(link).unwrap().layout());
        assert_eq!((daily.setup().start, daily.setup().origin), (Some(8 * 16 + 8), Origin::Daily));

        let seed = Some(format!("{date}/{attempt}"));
        let mut classic = Game::new(&Options { level: Level::Intermediate, seed, ..Options::default() }).unwrap();
        classic.play(Move::reveal(8 * 16 + 8)).unwrap();
        assert_eq!(daily.layout(), classic.layout());
    }
}

#[test]
fn only_real_dates_have_a_board() {
    for date in [
        "",
        "2026-1-1",
        "2026-13-01",
        "2026-02-29",
        "2100-02-29",
        "2026-04-31",
        "2026-01-00",
        "+026-01-01",
        "２6-01-01",
    ] {
        assert_eq!(daily_game(date).unwrap_err().code(), "invalid_option", "{date}");
    }
}

#[test]
fn a_retry_of_a_daily_board_is_another_try_at_its_day() {
    let mut game = daily_game("2027-01-03").unwrap();
    let fresh = game.save();
    game.play(Move::reveal(8)).unwrap();
    assert_eq!(retry(&game).unwrap().save(), fresh);
}
