//! Cuts a list down to what some claim needs.

use super::failure::Result;

/// Leaves out all that `holds` can do without, from the end: first in large pieces, at last one by one.
pub fn shrink<T: Copy>(items: &mut Vec<T>, mut holds: impl FnMut(&[T]) -> Result<bool>) -> Result<()> {
    let mut piece = items.len();
    while piece > 0 {
        let mut end = items.len();
        while end > 0 {
            let start = end.saturating_sub(piece);
            let fewer = [&items[..start], &items[end..]].concat();
            if holds(&fewer)? {
                *items = fewer;
            }
            end = start;
        }
        piece /= 2;
    }
    Ok(())
}
