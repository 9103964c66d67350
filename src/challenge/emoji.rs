//! A game's pace as one line for a chat.

use crate::coach::Playback;
use crate::rules::Status;

const SQUARES: usize = 10;
/// A part of the game is quick from this share of its mean pace on, and slow below the other.
const QUICK: f64 = 1.0;
const SLOW: f64 = 0.5;

/// Ten squares. Each coloured one is an equal part of the game's time, so none stands for a part of the board. A loss
/// has one for each tenth that it cleared, then its mine, and blanks for the rest.
pub fn pace_line(playback: &Playback) -> String {
    let whole = playback.whole();
    let safe_cells = whole.setup().grid.area() - whole.setup().mines;
    let is_won = whole.status() == Status::Won;
    let parts = if is_won { SQUARES } else { (SQUARES * whole.view().opened() / safe_cells).min(SQUARES - 1) };

    let mut playback = playback.clone();
    let solved_after = |part: usize| {
        playback.seek_time((u64::from(whole.time_ms()) * part as u64 / parts.max(1) as u64) as u32);
        playback.here().bbbv().map_or(0.0, |bbbv| bbbv.solved as f64)
    };
    let solved: Vec<f64> = (0..=parts).map(solved_after).collect();
    let mean = (solved[parts] - solved[0]) / parts.max(1) as f64;
    let colours = solved.windows(2).map(|pair| match pair[1] - pair[0] {
        gain if gain >= QUICK * mean => '🟩',
        gain if gain >= SLOW * mean => '🟨',
        _ => '🟥',
    });
    colours.chain(['💥']).chain(std::iter::repeat('⬜')).take(SQUARES).collect()
}
