//! The daily streak.

use minesweeper::{DailyStanding, DailyTry, DayOutcome};

const DAY_MS: i64 = 86_400_000;

/// A first try without help, won at noon on its date.
fn win(day: i64) -> DailyTry {
    let ended_at = day * DAY_MS + DAY_MS / 2;
    DailyTry { day, ended_at, utc_offset: 0, time_ms: 60_000, won: true, assisted: false, restarted: false }
}

/// `W`on, `H`elped, `R`estarted, `L`ost, or won a day `E`arly, a day `A`fterwards or `T`oo late.
fn try_of(day: i64, letter: char) -> DailyTry {
    let days_late = match letter {
        'E' => -1,
        'A' => 1,
        'T' => 2,
        _ => 0,
    };
    let ended_at = win(day + days_late).ended_at;
    DailyTry { ended_at, won: letter != 'L', assisted: letter == 'H', restarted: letter == 'R', ..win(day) }
}

/// One letter a day since day 0, or a dot for none.
fn standing(days: &str, today: i64) -> DailyStanding {
    let played = days.chars().zip(0..).filter(|&(letter, _)| letter != '.');
    DailyStanding::of(&played.map(|(letter, day)| try_of(day, letter)).collect::<Vec<_>>(), today)
}

fn outcome(tries: &[DailyTry]) -> DayOutcome {
    DailyStanding::of(tries, 0).days[0].outcome
}

#[test]
fn any_win_within_a_day_counts() {
    assert_eq!(standing("WHREA", 5).streak, 5);
    for broken in ["WW.WW", "WWLWW", "WWTWW"] {
        assert_eq!((standing(broken, 4).streak, standing(broken, 4).best_streak), (2, 2), "{broken}");
    }
}

#[test]
fn a_day_is_as_good_as_its_best_try_and_only_a_clean_first_one_has_a_star() {
    let of = |letters: &str| outcome(&letters.chars().map(|letter| try_of(0, letter)).collect::<Vec<_>>());
    assert_eq!(["W", "E", "A", "WL"].map(of), [DayOutcome::Star; 4]);
    assert_eq!(["H", "R", "LW", "LLHL", "HW", "TW"].map(of), [DayOutcome::Won; 6]);
    assert_eq!(["T", "LT", "L"].map(of), [DayOutcome::OffDay, DayOutcome::OffDay, DayOutcome::Lost]);
}

#[test]
fn the_streak_lasts_while_its_next_board_can_still_count() {
    let as_of = |today| (standing("WWW", today).streak, standing("WWW", today).streak_at_stake);
    assert_eq!([2, 3, 4, 5].map(as_of), [(3, None), (3, None), (3, Some(4)), (0, None)]);
    assert_eq!(standing("WWL", 2).streak, 2);
    assert_eq!((standing("WWW.W", 4).streak, standing("WWW.W", 4).streak_at_stake), (1, Some(5)));
    assert_eq!(standing("WWWAW", 4).streak, 5);
}

#[test]
fn tomorrow_s_board_adds_to_the_streak_and_never_shortens_it() {
    assert_eq!([standing("WWE", 1).streak, standing("WWE", 2).streak], [3, 3]);
    assert_eq!([standing("WW.E", 2).streak, standing("...E", 2).streak], [2, 1]);
}

#[test]
fn a_game_is_on_time_by_the_clock_on_its_player_s_wall() {
    let at = |ended_at, utc_offset| outcome(&[DailyTry { ended_at, utc_offset, ..win(0) }]);
    assert_eq!([at(-DAY_MS, 0), at(-DAY_MS - 1, 0)], [DayOutcome::Star, DayOutcome::OffDay]);
    assert_eq!([at(2 * DAY_MS + 59_999, 0), at(2 * DAY_MS + 60_000, 0)], [DayOutcome::Star, DayOutcome::OffDay]);
    assert_eq!([at(2 * DAY_MS + 60_000, -1), at(-DAY_MS - 1, 1)], [DayOutcome::Star; 2]);
}

/// The streak and the best that the first two releases showed: only a clean first try on its date added a day, help held
/// the streak, and anything else ended it.
fn released_streaks(days: &str, today: i64) -> (usize, usize) {
    let (mut run, mut streak, mut best) = (0, 0, 0);
    for (letter, day) in days.chars().zip(0..) {
        run = if letter == 'W' { run + 1 } else { run * usize::from(letter == 'H') };
        best = best.max(run);
        let has_come = day <= today || (day == today + 1 && !"EAT".contains(letter));
        if letter != '.' && has_come && day >= today - 1 {
            streak = run;
        }
    }
    (streak, best)
}

#[test]
fn no_stored_streak_is_shorter_than_a_release_showed_it() {
    const LETTERS: [char; 8] = ['W', 'H', 'R', 'L', 'E', 'A', 'T', '.'];
    for history in 0..LETTERS.len().pow(5) {
        let days: String = (0..5).map(|day| LETTERS[history / LETTERS.len().pow(day) % LETTERS.len()]).collect();
        for today in 2..8 {
            let (streak, best) = released_streaks(&days, today);
            let now = standing(&days, today);
            assert!(now.streak >= streak && now.best_streak >= best, "{days} on day {today}");
        }
    }
}
