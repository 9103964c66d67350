//! Every way in which outside input is refused.

use std::fmt;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

/// The result of a call that reads outside input.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Makes [`Error`] from rows of `Variant { values } => code, message`.
macro_rules! define_error {
    ($($name:ident $({ $($field:ident: $type:ty),* })? => $code:literal, $message:literal;)*) => {
        /// Refused input. It displays in English, and serialises as what a translation needs: its reason and values.
        #[derive(Debug, Clone, PartialEq, Eq)]
        #[allow(missing_docs, reason = "the message explains the fields")]
        pub enum Error {
            $(#[doc = $message] $name $({ $($field: $type),* })?,)*
        }

        impl Error {
            /// The stable name of this error's kind, which programs may match on.
            pub fn code(&self) -> &'static str {
                match self {
                    $(Self::$name { .. } => $code,)*
                }
            }
        }

        /// A variant without its values.
        #[derive(Serialize)]
        #[serde(rename_all = "snake_case")]
        enum Reason {
            $($name,)*
        }

        /// The derived one would begin and end the object anew for each variant, which makes the play build larger.
        impl Serialize for Error {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let (reason, fields) = match self {
                    $(Self::$name { .. } => (Reason::$name, ["reason", $($(stringify!($field)),*)?].len()),)*
                };
                let mut object = serializer.serialize_struct("Error", fields)?;
                object.serialize_field("reason", &reason)?;
                match self {
                    $(Self::$name $({ $($field),* })? => {
                        $($(object.serialize_field(stringify!($field), $field)?;)*)?
                    })*
                }
                object.end()
            }
        }

        /// Each variant's name, and those of its values.
        #[cfg(all(test, not(target_arch = "wasm32")))]
        const VARIANTS: &[(&str, &[&str])] = &[$((stringify!($name), &[$($(stringify!($field)),*)?]),)*];

        impl fmt::Display for Error {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                match self {
                    $(Self::$name $({ $($field),* })? => write!(formatter, $message),)*
                }
            }
        }
    };
}

cfg_if::cfg_if! {
    if #[cfg(feature = "full")] {
        mod full;

        use full::errors;
        pub use full::{Nearest, Offer};
    } else {
        use define_error as errors;
    }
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
        "layout must be equally long rows of * and ., from 1 x 1 to 255 x 255 cells, not {value}";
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
        "cells must be equally long rows of 0 to 8, #, F and ?, from 1 x 1 to 255 x 255 cells, not {value}";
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
