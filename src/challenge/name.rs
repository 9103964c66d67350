//! A player's name: one short line of text.

/// The most characters in a name.
pub const MOST_NAME_LETTERS: usize = 20;

/// Whether it shows nothing, or would turn the text around the name backwards. Joiners stay, since emoji and some
/// scripts are spelt with them.
fn is_unseen(letter: char) -> bool {
    let steers =
        matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    steers || letter.is_control() || matches!(letter, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

/// A name as it was typed or sent, with single spaces and cut to its limit.
pub fn tidy(name: &str) -> String {
    let words = name.split_whitespace().map(|word| word.replace(is_unseen, ""));
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    line.chars().take(MOST_NAME_LETTERS).collect::<String>().trim_end().into()
}
