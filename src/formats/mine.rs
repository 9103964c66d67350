//! JSMinesweeper's `.mine`: a position as text, which may or may not give its mines.

use super::text::{self, Line};
use super::typed::TypedPosition;
use crate::error::{Error, Result};
use crate::game::{Action, Game};
use crate::rules::{Cell, Grid, Layout, Origin, Tile};
use crate::solver::Cut;

const FORMAT: &str = ".mine";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Square {
    Open(u8),
    Covered,
    Flag,
    CoveredMine,
}

/// One moment of a game. Its numbers need not be possible.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Snapshot {
    grid: Grid,
    mines: Option<usize>,
    squares: Vec<Square>,
    layout: Option<Layout>,
    cut: Cut,
}

impl Snapshot {
    fn new(grid: Grid, mines: usize, squares: Vec<Square>) -> Self {
        let marked = squares.iter().map(|square| matches!(square, Square::Flag | Square::CoveredMine));
        let fits = |layout: &Layout| {
            let agrees = |cell| !matches!(squares[cell], Square::Open(number) if number != layout.number(cell));
            layout.mines() == mines && grid.cells().all(agrees)
        };
        let layout = Layout::new(grid, marked.collect()).ok().filter(fits);
        Self { grid, mines: Some(mines), squares, layout, cut: Cut::default() }
    }

    /// Its flags are only the player's opinion, unless the text gives the mines too.
    pub(super) fn of_typed(typed: &TypedPosition) -> Result<Self> {
        let read = |symbol| match symbol {
            b'0'..=b'8' => Some(Square::Open(symbol - b'0')),
            b'F' => Some(Square::Flag),
            _ => Some(Square::Covered),
        };
        let (grid, mut squares) = Grid::parse(&typed.rows, read).map_err(|_| Error::UnknownFormat)?;
        let Some(layout) = &typed.layout else {
            return Ok(Self { grid, mines: typed.mines, squares, layout: None, cut: typed.cut });
        };
        for cell in grid.cells() {
            if layout.is_mine(cell) && squares[cell] == Square::Covered {
                squares[cell] = Square::CoveredMine;
            }
        }
        Ok(Self::new(grid, layout.mines(), squares))
    }

    pub(super) fn of(game: &Game) -> Self {
        let view = game.view();
        let square = |cell| match (view.tile(cell), game.layout().map(|layout| layout.is_mine(cell))) {
            (Tile::Open(number), _) => Square::Open(number),
            // The format reads a flag as a mine, so a wrong one is left out.
            (_, None | Some(false)) => Square::Covered,
            (Tile::Flag, _) => Square::Flag,
            _ => Square::CoveredMine,
        };
        Self::new(view.grid(), view.mines(), view.grid().cells().map(square).collect())
    }

    /// The board's size.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// How many mines the text states, if it does.
    pub fn mines(&self) -> Option<usize> {
        self.mines
    }

    /// The sides beyond which the board goes on unseen.
    pub fn cut(&self) -> Cut {
        self.cut
    }

    /// The mines, if all are marked and they fit the numbers.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// What the player sees, as in a board state.
    pub fn to_rows(&self) -> Vec<String> {
        self.grid.draw(&|cell| self.tile(cell).symbol())
    }

    fn tile(&self, cell: Cell) -> Tile {
        match self.squares[cell] {
            Square::Open(number) => Tile::Open(number),
            Square::Flag => Tile::Flag,
            Square::Covered | Square::CoveredMine => Tile::Covered,
        }
    }

    /// A game that begins here, with no time and no clicks.
    pub(super) fn to_game(&self) -> Result<Game> {
        let mut game = Game::on_board(self.layout.clone().ok_or(Error::NoLayout)?, Origin::Fixed, None);
        game.arrange(&|cell| self.tile(cell), None);
        game.apply_now(Action::SetUp(Box::default()));
        game.name_play();
        Ok(game)
    }

    pub(super) fn write(&self) -> Result<Vec<u8>> {
        let mines = self.mines.ok_or(Error::NoLayout)?;
        let rows = self.grid.draw(&|cell| match self.squares[cell] {
            Square::Open(number) => char::from(b'0' + number),
            Square::Covered => 'H',
            Square::Flag => 'F',
            Square::CoveredMine => '?',
        });
        Ok(format!("{}x{}x{mines}\n{}\n", self.grid.cols(), self.grid.rows(), rows.join("\n")).into_bytes())
    }
}

/// Width, height and mines.
fn read_header(line: &[u8]) -> Option<[usize; 3]> {
    let mut numbers = str::from_utf8(line).ok()?.split(['x', 'X', '×']).map(|number| number.trim().parse::<u32>().ok());
    let header = [numbers.next()??, numbers.next()??, numbers.next()??];
    numbers.next().is_none().then(|| header.map(|number| number as usize))
}

pub fn looks_like(head: &[u8]) -> bool {
    text::lines(head).next().is_some_and(|line| read_header(line.text).is_some())
}

pub fn read(text: &[u8]) -> Result<Snapshot> {
    let mut lines = text::lines(text).peekable();
    let header = lines.next().ok_or(Error::EmptyFile)?;
    let [cols, rows, mines] = read_header(header.text).ok_or_else(|| header.unreadable(FORMAT))?;
    let grid = Grid::new(rows, cols).map_err(|_| Error::BadSize { rows, cols })?;
    let squares = text::read_grid(FORMAT, &mut lines, grid, |symbol| {
        Some(match symbol.to_ascii_uppercase() {
            digit @ '0'..='8' => Square::Open(digit as u8 - b'0'),
            'F' | 'O' => Square::Flag,
            '?' | 'M' | 'I' => Square::CoveredMine,
            _ => Square::Covered,
        })
    })?;
    // Some programs write notes under the grid. One row more is no note, and nor is a second board.
    let is_row = |line: &Line| line.text.iter().all(|symbol| b"012345678HFOMI?".contains(&symbol.to_ascii_uppercase()));
    let extra_row = lines.next_if(|line| line.text.len() == cols && is_row(line));
    match extra_row.or_else(|| lines.find(|line| read_header(line.text).is_some())) {
        Some(line) => Err(line.unreadable(FORMAT)),
        None => Ok(Snapshot::new(grid, mines, squares)),
    }
}
