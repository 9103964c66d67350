//! What must hold of any text that is opened as a challenge. The fuzzer checks it too.

use minesweeper::challenge::{Challenge, Ghost, MOST_IN_LINK, MOST_NAME_LETTERS};

/// It is refused with a code, or else everything that the page does with it works.
pub fn check(text: &str) {
    let challenge = match Challenge::from_link(text) {
        Ok(challenge) => challenge,
        Err(error) => return assert_eq!(error.code(), "invalid_file"),
    };
    let runs = challenge.runs();
    assert!((1..=MOST_IN_LINK).contains(&runs.len()));
    assert_eq!(Challenge::from_text(&challenge.to_text()).unwrap(), challenge);
    for run in runs {
        assert!(run.name.chars().count() <= MOST_NAME_LETTERS && !run.name.contains(char::is_control));
        assert_eq!(challenge.replay(run).is_some(), run.has_moves());
        let pace = challenge.pace(run);
        assert_eq!(pace.end(), (run.score.time_ms, run.score.opened));
        assert!(pace.points().is_sorted_by(|one, next| one.0 <= next.0 && one.1 <= next.1));
        assert!(Ghost::new(pace).follow(run.score.opened / 2, run.score.time_ms / 2).ahead_ms.is_some());
    }
    let last = &runs[runs.len() - 1];
    let passed_on = Challenge::from_link(&challenge.to_link(last.player, &last.name, 60).unwrap()).unwrap();
    let mut merged = challenge.clone();
    merged.merge(passed_on, &[]);
    assert_eq!(merged.ranking(), challenge.ranking());
    // The solver has a fuzzer of its own, and would leave this one no time.
    if challenge.board().size().0.area() <= 36 {
        assert!(challenge.lead_changes([&runs[0], last]).is_sorted_by_key(|change| change.time_ms));
    }
}
