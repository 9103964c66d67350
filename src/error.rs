//! Every way in which outside input is refused.

use std::fmt;

use serde::Serialize;

/// The result of a call that reads outside input.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Makes [`Error`] from rows of `Variant { values } => code, message`.
macro_rules! errors {
    ($($(#[$gate:meta])? $name:ident $({ $($field:ident: $type:ty),* })? => $code:literal, $message:literal;)*) => {
        /// Refused input. It displays in English, and serialises as what a translation needs: its reason and values.
        #[derive(Debug, Clone, PartialEq, Eq, Serialize)]
        #[serde(tag = "reason", rename_all = "snake_case")]
        #[allow(missing_docs, reason = "the message explains the fields")]
        pub enum Error {
            $($(#[$gate])? #[doc = $message] $name $({ $($field: $type),* })?,)*
        }

        impl Error {
            /// The stable name of this error's kind, which programs may match on.
            pub fn code(&self) -> &'static str {
                match self {
                    $($(#[$gate])? Self::$name { .. } => $code,)*
                }
            }
        }

        /// Each variant's name, and those of its values.
        #[cfg(all(test, not(target_arch = "wasm32")))]
        const VARIANTS: &[(&str, &[&str])] = &[$((stringify!($name), &[$($(stringify!($field)),*)?]),)*];

        impl fmt::Display for Error {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                match self {
                    $($(#[$gate])? Self::$name $({ $($field),* })? => write!(formatter, $message),)*
                }
            }
        }
    };
}

errors! {
    BadNumber { name: &'static str, min: usize, max: usize, value: String } => "invalid_option",
        "{name} must be a whole number from {min} to {max}, not {value}";
    BadChoice { name: &'static str, allowed: String, value: String } => "invalid_option",
        "{name} must be one of {allowed}, not {value}";
    BadOptions { value: String } => "invalid_option",
        "options must be an object, not {value}";
    BadSeed { value: String } => "invalid_option",
        "seed must be a string or a non-negative safe integer, not {value}";
    BadLayout { value: String } => "invalid_option",
        "layout must be 1 to 255 rows of equal length, 1 to 255, made of * and ., not {value}";
    LogicWithGuessing => "invalid_option",
        "logic is only for boards that need no guess: leave no_guess out, or make it true";
    NoSafeCell => "invalid_option",
        "layout must have at least one safe cell";
    NoRandomness => "invalid_option",
        "there is no source of randomness here: give a seed";
    OffBoard { name: &'static str, max: usize, value: String } => "out_of_range",
        "{name} must be a whole number from 0 to {max}, not {value}";
    OpenCell { row: usize, col: usize } => "out_of_range",
        "the cell at row {row}, col {col} is open: only a covered one can be explained";
    BadCells { value: String } => "invalid_position",
        "cells must be 1 to 255 rows of equal length, 1 to 255, made of 0 to 8, #, F and ?, not {value}";
    BadTotal { value: String } => "invalid_position",
        "a position's mines must be a whole number from 0, not {value}";
    NotLost => "invalid_position",
        "only a lost game can be reviewed";
    Contradiction => "contradiction",
        "no board fits these numbers and this many mines";
    TooHard => "too_hard",
        "this position is too tangled to count exactly within the work limit";
    NoBoard { rows: usize, cols: usize, mines: usize } => "no_board",
        "no board of {rows} × {cols} that needs no guess was found with a mine count of {mines}: try fewer mines";
    #[cfg(feature = "full")]
    NoGradedBoard { rows: usize, cols: usize, mines: usize, logic: &'static str, nearest: Nearest } => "no_board",
        "no {logic} board of {rows} × {cols} was found with a mine count of {mines}: {nearest}";
    #[cfg(feature = "full")]
    BadDate { value: String } => "invalid_option",
        "a date must be a real one, written YYYY-MM-DD, not {value}";
    #[cfg(feature = "full")]
    NoMinesYet => "invalid_option",
        "the mines are laid at the first click, so there is no board yet";
    NotBytes { value: String } => "invalid_file",
        "a file must be a Uint8Array, not {value}";
    NotSave => "invalid_file",
        "this is not a saved game";
    Truncated { format: &'static str } => "invalid_file",
        "the {format} data is cut short";
    Damaged { format: &'static str, part: &'static str } => "invalid_file",
        "the {format} data is damaged: bad {part}";
    UnknownVersion { format: &'static str, version: usize } => "invalid_file",
        "this is {format} version {version}, which this release cannot read";
    NewerRules => "invalid_file",
        "this game is from a newer release, and has rules that this one does not know";
    #[cfg(feature = "full")]
    BadName { value: String } => "invalid_option",
        "a file's name must be a string, not {value}";
    #[cfg(feature = "full")]
    EmptyFile => "invalid_file",
        "the file is empty";
    #[cfg(feature = "full")]
    UnknownFormat => "invalid_file",
        "this is not a Minesweeper file: expected AVF, RMV, MVF, EVF, RAWVF, MBF, ABF, .mine or a saved game";
    #[cfg(feature = "full")]
    UnreadFormat { format: &'static str } => "invalid_file",
        "this is one of Metasweeper's {format} files, which cannot be read here: save one game as EVF instead";
    #[cfg(feature = "full")]
    SecondBoard { line: usize } => "invalid_file",
        "line {line} of the RAWVF text starts a second board, but only a game on one board can be replayed";
    #[cfg(feature = "full")]
    BadLine { format: &'static str, line: usize, value: String } => "invalid_file",
        "line {line} of the {format} text is cut short or damaged: {value}";
    #[cfg(feature = "full")]
    BadRow { format: &'static str, line: usize, found: usize, cols: usize } => "invalid_file",
        "line {line} of the {format} text is {found} wide, but the board is {cols} wide";
    #[cfg(feature = "full")]
    MissingLine { format: &'static str, name: &'static str } => "invalid_file",
        "the {format} text is cut short or damaged: it has no {name} line";
    #[cfg(feature = "full")]
    BadHex { value: String } => "invalid_file",
        "a board in hex text needs two hex digits for each number, not {value}";
    #[cfg(feature = "full")]
    BadSize { rows: usize, cols: usize } => "invalid_file",
        "the file's board is {cols} wide and {rows} high, but each side must be from 1 to 255";
    #[cfg(feature = "full")]
    WrongMineCount { stated: usize, found: usize } => "invalid_file",
        "the file states a mine count of {stated}, but its board has {found}";
    #[cfg(feature = "full")]
    OtherRules { value: String } => "invalid_file",
        "this game was played under other rules, which cannot be replayed here: {value}";
    #[cfg(feature = "full")]
    RecursiveRules => "invalid_file",
        "this game was played under other rules, which cannot be replayed here: recursive chording or flagging";
    #[cfg(feature = "full")]
    NoLayout => "invalid_file",
        "this file does not say where its mines are";
    TooManyBytes => "too_large",
        "the file is over the limit of 32 MB";
    TooManyEvents => "too_large",
        "the game is over the limit of a million events";
    TooManyUndos => "too_large",
        "the game's undos are over the limit of 100 million cells";
    TooManyDeals => "too_large",
        "the game's deals are over the limit of 100 million cells";
}

impl std::error::Error for Error {}

/// A grade and a mine count that were seen to give a board.
#[cfg(feature = "full")]
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Offer {
    /// The grade's name.
    pub logic: &'static str,
    /// The mine count.
    pub mines: usize,
}

/// The offer nearest to a request that found no board, if there is one.
#[cfg(feature = "full")]
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Nearest(pub Option<Offer>);

#[cfg(feature = "full")]
impl fmt::Display for Nearest {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Some(Offer { logic, mines }) => write!(formatter, "try {logic} with a mine count of {mines}"),
            None => formatter.write_str("try another size"),
        }
    }
}

/// Outside text between two marks, shortened so that a huge input gives a readable error.
pub(crate) fn enclose(opening: &str, text: &str, closing: &str) -> String {
    const LONGEST: usize = 40;
    let mut shown = String::from(opening);
    for (index, character) in text.chars().take(LONGEST + 1).enumerate() {
        shown.push(if index < LONGEST { character } else { '…' });
    }
    shown + closing
}

pub(crate) fn quote(text: &str) -> String {
    enclose("\"", text, "\"")
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use serde_json::Value;

    fn key_of(variant: &str) -> String {
        let spell =
            |letter: char| if letter.is_uppercase() { format!("_{}", letter.to_lowercase()) } else { letter.into() };
        format!("error{}", variant.chars().map(spell).collect::<String>())
    }

    #[test]
    fn every_other_language_explains_every_error_with_the_values_that_it_has() {
        let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/www/lang")).unwrap();
        let paths: Vec<_> = folder.map(|file| file.unwrap().path()).filter(|path| !path.ends_with("en.json")).collect();
        assert!(!paths.is_empty());
        for path in paths {
            let language: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
            for (variant, values) in super::VARIANTS {
                let key = key_of(variant);
                let phrase = ["errors", "widget"].iter().find_map(|section| {
                    let phrase = &language[section][&key];
                    phrase.as_str().or(phrase["other"].as_str())
                });
                let phrase = phrase.unwrap_or_else(|| panic!("{} lacks {key}", path.display()));
                for (name, _) in phrase.split('{').skip(1).filter_map(|rest| rest.split_once('}')) {
                    assert!(values.contains(&name), "{key} has no {name}");
                }
            }
        }
    }
}
