//! Boards as people type and post them. `docs/files.md` lists the forms.
//!
//! Links and other programs' texts say what they are. Any other text goes through `post`, which finds its rows,
//! `columns`, which cuts them into cells, and `senses`, which lets the numbers decide what each symbol means.

mod columns;
mod labels;
mod links;
mod metasweeper;
mod post;
mod senses;
mod symbols;

use self::post::Post;
use super::Contents;
use super::mine::{self, Snapshot};
use crate::error::{Error, Result};
use crate::rules::{Grid, Layout};
use crate::solver::Cut;

/// What a text shows.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Typed {
    /// What a player sees.
    Position(TypedPosition),
    /// Where the mines are.
    Layout(Layout),
}

/// A position from a text. Its numbers need not be possible.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct TypedPosition {
    /// As in a board state.
    pub rows: Vec<String>,
    /// The total, if the text gives one.
    pub mines: Option<usize>,
    /// The sides that a link says are cut off.
    pub cut: Cut,
    /// The mines, if the text gives them too.
    pub layout: Option<Layout>,
}

impl Typed {
    /// Reads a text that is meant to be a board, such as an editor's.
    ///
    /// # Errors
    /// One with the code `invalid_file`, which names the row or the symbol at fault.
    pub fn read(text: &str) -> Result<Self> {
        let text = post::unwrapped(text)?;
        read_declared(&text).unwrap_or_else(|| Post::find(&text)?.read())
    }

    /// Reads a text that could be anything.
    fn recognise(text: &str) -> Result<Self> {
        let text = post::unwrapped(text)?;
        read_declared(&text).unwrap_or_else(|| Post::find(&text)?.recognise())
    }

    fn of_rows(rows: Vec<String>) -> Self {
        Self::Position(TypedPosition { rows, ..TypedPosition::default() })
    }

    /// As a position. A layout is then open but for its mines.
    pub fn into_position(self) -> TypedPosition {
        match self {
            Self::Position(position) => position,
            Self::Layout(layout) => {
                let symbol = |cell| if layout.is_mine(cell) { '#' } else { char::from(b'0' + layout.number(cell)) };
                let rows = layout.grid().draw(&symbol);
                TypedPosition { rows, mines: Some(layout.mines()), cut: Cut::default(), layout: Some(layout) }
            }
        }
    }
}

/// `None` unless the text has a header or is a link.
fn read_declared(text: &str) -> Option<Result<Typed>> {
    if mine::looks_like(text.as_bytes()) {
        return Some(mine::read(text.as_bytes()).map(|snapshot| {
            let layout = snapshot.layout().cloned();
            Typed::Position(TypedPosition {
                rows: snapshot.to_rows(),
                mines: snapshot.mines(),
                cut: Cut::default(),
                layout,
            })
        }));
    }
    metasweeper::read(text).or_else(|| links::read(text))
}

fn grid_of(rows: usize, cols: usize) -> Result<Grid> {
    Grid::new(rows, cols).map_err(|_| Error::BadSize { rows, cols })
}

fn layout_of(grid: Grid, mined: Vec<bool>) -> Result<Layout> {
    Layout::new(grid, mined).map_err(|_| Error::Damaged { format: "text", part: "mines" })
}

/// Any text may be a board, so only binary data is ruled out.
pub(super) fn looks_like(head: &[u8]) -> bool {
    head.iter().all(|&byte| byte >= b'\t')
}

pub(super) fn read(text: &[u8]) -> Result<Contents> {
    Ok(match Typed::recognise(&String::from_utf8_lossy(text))? {
        Typed::Position(position) => Contents::Position(Snapshot::of_typed(&position)?),
        Typed::Layout(layout) => Contents::Board(layout),
    })
}
