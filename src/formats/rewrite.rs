//! Any game, played again with a plain three-button mouse, which is all that other programs know.
//!
//! Taps, keys, one-click chords, flag chords and undos have no event there. So a second game is played beside the
//! first: an event is copied where it makes the same move in both, and replaced where it would not.

use super::tape::{Button, point};
use crate::error::{Error, Result};
use crate::game::{Action, Event, Game, Input, MAX_EVENTS, Setting};
use crate::rules::{Cell, MouseAction, Move, MoveKind, Origin, Point, Setup, Status, Tile};

const CELL: i64 = Setup::CELL_PIXELS as i64;

/// What becomes of question marks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marks {
    Keep,
    Drop,
}

/// A game with the same board, result and time, in 16-pixel cells. Its [`inputs`] are the first seven
/// [`MouseAction`]s and, with [`Marks::Keep`], switches of question marks.
pub fn as_plain_mouse(game: &Game, marks: Marks) -> Result<Game> {
    let layout = game.layout().ok_or(Error::NoLayout)?;
    if is_played_from_a_position(game) {
        return Err(Error::BeganAtPosition);
    }
    let mut double =
        Double { game: Game::on_board(layout.clone(), Origin::Replayed, None), held: [false; 3], marks: false };
    let mut original = Game::blank(game.setup().clone());
    for (event, is_undone) in game.events().iter().zip(undone_events(game)) {
        if double.game.status().is_over() {
            break;
        }
        double.game.advance_to(event.time_ms);
        let attempt =
            event.input().and_then(|input| original.preview(input).0).filter(|_| !original.status().is_over());
        let clicks_before = original.clicks();
        let outcome = original.apply(event.clone());
        let is_click = original.clicks() != clicks_before;
        // There, the click of a flag chord does nothing, and a right click places each of its flags.
        let is_flag_chord = outcome.is_some_and(|outcome| outcome.played.is_flag_chord(original.view()));
        let has_effect = outcome.is_some() && !is_flag_chord;
        let wanted = attempt.filter(|&played| !is_undone && double.needs(played, has_effect, &original));
        match (event.input(), wanted) {
            // Such as the end of a Shift-click off the board.
            (Some(Input::Mouse(MouseAction::LeftUp, _)), None) if !is_click && double.would_left_click() => {
                double.release_all()
            }
            (Some(Input::Mouse(action, at)), _) => {
                double.follow(action, double.rescale(at, game.setup().cell_pixels), wanted)
            }
            (Some(Input::Move(_)), Some(played)) if !is_flag_chord => double.perform(played, double.centre(played)),
            (Some(Input::Set(Setting::QuestionMarks, on)), _) if marks == Marks::Keep => double.set_marks(on),
            _ => {}
        }
        if is_flag_chord && !is_undone {
            original.board().last_flagged().into_iter().for_each(|cell| double.flag(cell));
        }
    }
    // An unfinished game's time ends with its last event.
    if !game.status().is_over() && inputs(&double.game).last().is_some_and(|last| last.time_ms < game.now_ms()) {
        double.game.advance_to(game.now_ms());
        double.emit(MouseAction::Motion, double.outside());
    }
    if inputs(&double.game).len() > MAX_EVENTS { Err(Error::TooManyEvents) } else { Ok(double.game) }
}

/// The events of a game from [`as_plain_mouse`], without the deal that comes first.
pub fn inputs(plain: &Game) -> &[Event] {
    &plain.events()[1..]
}

/// The moves that arranged its position would pass for the player's clicks and guesses. A position that nobody has
/// played on has no figures to spoil.
fn is_played_from_a_position(game: &Game) -> bool {
    let set_up = game.events().iter().rposition(|event| matches!(event.action, Action::SetUp(_)));
    let arranging = &game.events()[..set_up.unwrap_or(0)];
    game.clicks().total() > 0 && arranging.iter().any(|event| matches!(event.input(), Some(Input::Move(_))))
}

/// For each event, whether it made a move that was later taken back.
fn undone_events(game: &Game) -> Vec<bool> {
    let (mut again, mut moves, mut undone) =
        (Game::blank(game.setup().clone()), Vec::new(), vec![false; game.events().len()]);
    for (index, event) in game.events().iter().enumerate() {
        let is_undo = event.input() == Some(Input::Undo) && again.board().can_undo();
        if again.apply(event.clone()).is_some() {
            moves.push(index);
        } else if let Some(last) = moves.pop_if(|_| is_undo) {
            undone[last] = true;
        }
    }
    undone
}

struct Double {
    game: Game,
    held: [bool; 3],
    marks: bool,
}

impl Double {
    /// Whether to make a move that the original has just tried. A wasted click is kept for the
    /// counts, as long as it is wasted here too.
    fn needs(&self, played: Move, had_effect: bool, original: &Game) -> bool {
        let tile = self.game.view().tile(played.cell);
        match (played.kind, had_effect) {
            // Without question marks, the click that clears one has nothing to clear.
            (MoveKind::Flag, true) => tile != Tile::Covered || original.view().tile(played.cell) == Tile::Flag,
            (MoveKind::Flag, false) => tile.is_open(),
            (_, true) => true,
            // ms_toollib takes a click on a flag for the start of the game.
            (_, false) => self.game.status() == Status::Playing && played.targets(self.game.view()).is_empty(),
        }
    }

    /// The one position that EVF has for everything off the board.
    fn outside(&self) -> Point {
        let grid = self.game.setup().grid;
        point(grid.cols() as i64 * CELL, grid.rows() as i64 * CELL)
    }

    fn centre(&self, played: Move) -> Point {
        let (row, col) = self.game.setup().grid.row_col(played.cell);
        point(col as i64 * CELL + CELL / 2, row as i64 * CELL + CELL / 2)
    }

    fn rescale(&self, at: Point, cell_pixels: u8) -> Point {
        let scale = |pixel| i64::from(pixel) * CELL / i64::from(cell_pixels);
        at.cell(self.game.setup().grid, cell_pixels).map_or(self.outside(), |_| point(scale(at.x), scale(at.y)))
    }

    fn set_marks(&mut self, on: bool) {
        if std::mem::replace(&mut self.marks, on) != on {
            self.game.apply_now(Action::Input(Input::Set(Setting::QuestionMarks, on)));
        }
    }

    /// Leaves out a press of a held button and a release of a free one, which other readers refuse.
    fn emit(&mut self, action: MouseAction, at: Point) {
        // This crashes ms_toollib. The button can stay down, as it changes no other click.
        if (action, at) == (MouseAction::MiddleUp, self.outside()) {
            return;
        }
        let is_news = Button::of(action)
            .is_none_or(|(button, is_down)| std::mem::replace(&mut self.held[button as usize], is_down) != is_down);
        if !is_news || self.game.status().is_over() {
            return;
        }
        // ms_toollib takes no other first event.
        let is_first = !inputs(&self.game).iter().any(|event| matches!(event.input(), Some(Input::Mouse(..))));
        if is_first && action != MouseAction::Motion {
            self.emit(MouseAction::Motion, at);
        }
        self.game.apply_now(Action::Input(Input::Mouse(action, at)));
    }

    fn follow(&mut self, action: MouseAction, at: Point, wanted: Option<Move>) {
        let action = match action {
            MouseAction::Cancel => return self.release_all(),
            MouseAction::ShiftLeftDown => MouseAction::LeftDown,
            action => action,
        };
        match wanted {
            _ if self.game.preview(Input::Mouse(action, at)).0 == wanted => self.emit(action, at),
            Some(played) => self.perform(played, at),
            None => self.emit(action, self.outside()),
        }
    }

    /// Whether letting go of the left button would count as a left click, as it does even off the board.
    fn would_left_click(&self) -> bool {
        let (_, mouse) = self.game.preview(Input::Mouse(MouseAction::LeftUp, self.outside()));
        mouse.clicks.left > self.game.clicks().left
    }

    /// Lets go of every button, and leaves the click counts as they are.
    fn release_all(&mut self) {
        let outside = self.outside();
        let right_clicks = self.game.clicks().right;
        // A chord off the board is the only release that is not counted.
        if self.would_left_click() {
            self.emit(MouseAction::RightDown, outside);
        }
        for button in Button::ALL {
            self.emit(button.action(false), outside);
        }
        // A chord takes back the count of a right press that began it.
        if self.game.clicks().right < right_clicks {
            self.emit(MouseAction::RightDown, outside);
            self.emit(MouseAction::RightUp, outside);
        }
    }

    fn flag(&mut self, cell: Cell) {
        let played = Move::flag(cell);
        // A question mark takes one click to clear.
        for before in [Tile::Question, Tile::Covered] {
            if self.game.view().tile(cell) == before {
                self.perform(played, self.centre(played));
            }
        }
    }

    fn perform(&mut self, played: Move, at: Point) {
        use MouseAction::{LeftDown, LeftUp, RightDown, RightUp};
        // A chord can go on from whatever is held.
        if played.kind != MoveKind::Chord {
            self.release_all();
        }
        let actions: &[_] = match played.kind {
            MoveKind::Reveal => &[LeftDown, LeftUp],
            MoveKind::Flag => &[RightDown, RightUp],
            MoveKind::Chord => &[LeftDown, RightDown, LeftUp, RightUp],
        };
        actions.iter().for_each(|&action| self.emit(action, at));
    }
}
