//! The refusals that only the full build can make. Their words would otherwise weigh on the play build.

use std::fmt;

use serde::Serialize;

/// Makes the error type from the rows that every build has, and these.
macro_rules! errors {
    ($($shared:tt)*) => {
        define_error! {
            $($shared)*
            NoGradedBoard { rows: usize, cols: usize, mines: usize, logic: &'static str, nearest: Nearest } => "no_board",
                "no {logic} board of {rows} × {cols} was found with a mine count of {mines}: {nearest}";
            BadCut { allowed: String, value: String } => "invalid_position",
                "cut must be a list of {allowed}, not {value}";
            CutWithTotal => "invalid_position",
                "a position that is cut off cannot have a mine count, since some mines may be out of view";
            BadDate { value: String } => "invalid_option",
                "a date must be a real one, written YYYY-MM-DD, not {value}";
            NoMinesYet => "invalid_option",
                "the mines are laid at the first click, so there is no board yet";
            BadName { value: String } => "invalid_option",
                "a file's name must be a string, not {value}";
            EmptyFile => "invalid_file",
                "the file is empty";
            UnknownFormat => "invalid_file",
                "this is not a Minesweeper file: expected AVF, RMV, MVF, EVF, RAWVF, MBF, ABF, .mine, a saved game or a board as text";
            UnreadFormat { format: &'static str } => "invalid_file",
                "this is one of Metasweeper's {format} files, which cannot be read here: save one game as EVF instead";
            SecondBoard { line: usize } => "invalid_file",
                "line {line} of the RAWVF text starts a second board, but only a game on one board can be replayed";
            BadLine { format: &'static str, line: usize, value: String } => "invalid_file",
                "line {line} of the {format} text is cut short or damaged: {value}";
            BadRow { format: &'static str, line: usize, found: usize, cols: usize } => "invalid_file",
                "line {line} of the {format} text is {found} wide, but the board is {cols} wide";
            MissingLine { format: &'static str, name: &'static str } => "invalid_file",
                "the {format} text is cut short or damaged: it has no {name} line";
            UnevenRow { row: usize, found: usize, others: usize } => "invalid_file",
                "row {row} has {found} cells, and the others have {others}";
            BadSymbol { row: usize, symbol: String } => "invalid_file",
                "row {row} has {symbol}, which stands for no cell: write # for a covered one, F for a flag, or 0 to 8";
            SymbolInDoubt { symbol: String } => "invalid_file",
                "{symbol} can be read in two ways here: write # for a covered cell, F for a flag and 0 for an empty one";
            SeveralBoards => "invalid_file",
                "this text has more than one board, or words between a board's rows";
            BadHex { value: String } => "invalid_file",
                "a board in hex text needs two hex digits for each number, not {value}";
            BadSize { rows: usize, cols: usize } => "invalid_file",
                "the file's board is {cols} wide and {rows} high, but each side must be from 1 to 255";
            WrongMineCount { stated: usize, found: usize } => "invalid_file",
                "the file states a mine count of {stated}, but its board has {found}";
            OtherRules { value: String } => "invalid_file",
                "this game was played under other rules, which cannot be replayed here: {value}";
            RecursiveRules => "invalid_file",
                "this game was played under other rules, which cannot be replayed here: recursive chording or flagging";
            NoLayout => "invalid_file",
                "this file does not say where its mines are";
            NoMoves => "invalid_file",
                "this file holds no game to analyse, only a board or a position";
            NotPixels => "invalid_file",
                "a picture must be an object of data, width and height, with four bytes of data for each pixel";
            NoBoardInPicture => "invalid_file",
                "no Minesweeper board was found in this picture";
            TooManyPixels => "too_large",
                "the picture is over the limit of 50 million pixels";
            BeganAtPosition => "invalid_file",
                "this game began at a position, and EVF and RAWVF can only hold a game from its first click";
        }
    };
}
pub(super) use errors;

/// A grade and a mine count that were seen to give a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Offer {
    /// The grade's name.
    pub logic: &'static str,
    /// The mine count.
    pub mines: usize,
}

/// The offer nearest to a request that found no board, if there is one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Nearest(pub Option<Offer>);

impl fmt::Display for Nearest {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Some(Offer { logic, mines }) => write!(formatter, "try {logic} with a mine count of {mines}"),
            None => formatter.write_str("try another size"),
        }
    }
}
