//! The characters that people use for cells, and what each can mean.

/// A cell that was left empty between others.
pub const BLANK: char = ' ';

/// One meaning of a symbol.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sense {
    Number(u8),
    Covered,
    /// The player's opinion.
    Flag,
    /// A mine that is known to be one.
    Mine,
}

pub const ZERO: Sense = Sense::Number(0);

/// Empty for a character that stands for no cell. Letters are in upper case.
pub fn senses(symbol: char) -> &'static [Sense] {
    use Sense::{Covered, Flag, Mine, Number};
    const NUMBERS: [Sense; 9] =
        [ZERO, Number(1), Number(2), Number(3), Number(4), Number(5), Number(6), Number(7), Number(8)];
    match symbol {
        '0'..='8' => std::slice::from_ref(&NUMBERS[symbol as usize - '0' as usize]),
        '#' | '?' | 'H' | 'U' | '■' | '█' | '▓' | '▒' | '❓' | '❔' => &[Covered],
        'F' | 'P' | '!' | '🚩' | '⚑' | '⚐' | '⛳' | '🏴' => &[Flag],
        'M' | 'B' | '@' | '💣' | '💥' | '✹' => &[Mine],
        '*' | 'X' => &[Covered, Mine],
        '.' | '·' | '-' | '_' | '~' | 'O' | BLANK => &[ZERO, Covered],
        '□' | '░' | '◻' | '◼' | '◽' | '◾' | '▪' | '▫' | '⬜' | '⬛' | '🔲' | '🔳' | '🟥'..='🟫' => {
            &[Covered, ZERO]
        }
        _ => &[],
    }
}

pub fn is_cell(symbol: char) -> bool {
    !senses(symbol.to_ascii_uppercase()).is_empty()
}

/// Whether it seldom stands among digits but in a board. Dates have dashes, and names have most of the letters.
pub fn is_telling(symbol: char) -> bool {
    "XxHh".contains(symbol) || (is_cell(symbol) && !symbol.is_ascii_alphanumeric() && !".·-_~! ".contains(symbol))
}

/// The names that chats have for emoji.
const SHORTCODES: [(&str, &str); 21] = [
    (":zero:", "0"),
    (":one:", "1"),
    (":two:", "2"),
    (":three:", "3"),
    (":four:", "4"),
    (":five:", "5"),
    (":six:", "6"),
    (":seven:", "7"),
    (":eight:", "8"),
    (":bomb:", "💣"),
    (":boom:", "💥"),
    (":collision:", "💥"),
    (":triangular_flag_on_post:", "🚩"),
    (":question:", "❓"),
    (":grey_question:", "❔"),
    (":white_large_square:", "⬜"),
    (":black_large_square:", "⬛"),
    (":blue_square:", "🟦"),
    (":green_square:", "🟩"),
    (":white_square_button:", "🔳"),
    (":black_square_button:", "🔲"),
];

/// The text with one character for each emoji, and ASCII for what has a form in it.
pub fn simplified(text: &str) -> String {
    let plain: String = text.chars().filter_map(plain_form).collect();
    SHORTCODES.iter().fold(plain, |text, (name, symbol)| text.replace(name, symbol))
}

fn plain_form(character: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        // Invisible marks, and those that turn a digit into a keycap.
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' => None,
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET),
        '│' | '┃' | '║' => Some('|'),
        '\t' | '\n' | '\r' => Some(character),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}
