//! Another program's mouse events, collected and then played through our own rules.

use crate::error::{Error, Result};
use crate::game::{Action, Event, Game, Input, Log, MAX_EVENTS, Setting};
use crate::rules::{Layout, MouseAction, Move, Origin, Point, Setup, Tile};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Middle,
}

impl Button {
    pub const ALL: [Self; 3] = [Self::Left, Self::Right, Self::Middle];

    pub fn action(self, is_down: bool) -> MouseAction {
        MouseAction::ALL[2 * self as usize + 2 - usize::from(is_down)]
    }

    /// The button that an action moves, and whether it goes down.
    pub fn of(action: MouseAction) -> Option<(Self, bool)> {
        match action {
            MouseAction::LeftDown | MouseAction::ShiftLeftDown => Some((Self::Left, true)),
            MouseAction::LeftUp => Some((Self::Left, false)),
            MouseAction::RightDown => Some((Self::Right, true)),
            MouseAction::RightUp => Some((Self::Right, false)),
            MouseAction::MiddleDown => Some((Self::Middle, true)),
            MouseAction::MiddleUp => Some((Self::Middle, false)),
            MouseAction::Motion | MouseAction::Cancel => None,
        }
    }
}

/// A pointer position. One too far out for a [`Point`] stays off the board.
pub fn point(x: i64, y: i64) -> Point {
    let fit = |pixel: i64| pixel.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
    Point { x: fit(x), y: fit(y) }
}

pub struct Tape {
    format: &'static str,
    log: Log,
    held: [bool; 3],
    now_ms: u32,
    /// When a button was last let go.
    released_ms: u32,
}

impl Tape {
    pub fn new(format: &'static str, layout: Layout, cell_pixels: usize) -> Result<Self> {
        let longest = layout.grid().rows().max(layout.grid().cols());
        let cell_pixels = u8::try_from(cell_pixels)
            .ok()
            .filter(|&pixels| pixels > 0 && longest * usize::from(pixels) <= i16::MAX as usize)
            .ok_or(Error::Damaged { format, part: "cell size" })?;
        let setup = Setup { cell_pixels, ..Setup::of_layout(&layout, Origin::Replayed) };
        let events = vec![Event { time_ms: 0, action: Action::fixed_deal(layout) }];
        Ok(Self {
            format,
            log: Log { id: None, setup, events, now_ms: 0 },
            held: [false; 3],
            now_ms: 0,
            released_ms: 0,
        })
    }

    /// Has the game begin at a position, one tile a cell. Call it before any event.
    pub fn begin_at(&mut self, tiles: &[Tile]) -> Result<()> {
        let mut game = Game::replay(self.log.clone())?;
        game.arrange(&|cell| tiles[cell], None);
        game.apply_now(Action::SetUp(Box::default()));
        self.log.events = game.events().to_vec();
        Ok(())
    }

    /// Sets the time of the next events. It may step back, as Arbiter's does between the first press and its release,
    /// but never behind a release: those start and stop the game's clock, so each keeps its own time.
    pub fn advance_to(&mut self, time_ms: u64) -> Result<()> {
        let time_ms = u32::try_from(time_ms).map_err(|_| Error::Damaged { format: self.format, part: "time" })?;
        self.now_ms = self.released_ms.max(time_ms);
        Ok(())
    }

    pub fn is_held(&self, button: Button) -> bool {
        self.held[button as usize]
    }

    pub fn set(&mut self, setting: Setting, on: bool) -> Result<()> {
        self.push(Input::Set(setting, on))
    }

    pub fn mouse(&mut self, action: MouseAction, point: Point) -> Result<()> {
        if let Some((button, is_down)) = Button::of(action) {
            self.held[button as usize] = is_down;
            if !is_down {
                self.released_ms = self.now_ms;
            }
        }
        self.push(Input::Mouse(action, point))
    }

    /// `cc`: whichever of the two chording buttons is still up goes down.
    pub fn press_second(&mut self, point: Point) -> Result<()> {
        let button = if self.is_held(Button::Left) { Button::Right } else { Button::Left };
        self.mouse(button.action(true), point)
    }

    /// `pf`: a flag that was there before the clock started.
    pub fn early_flag(&mut self, point: Point) -> Result<()> {
        let cell = point.cell(self.log.setup.grid, self.log.setup.cell_pixels);
        self.push(Input::Move(Move::flag(cell.ok_or(Error::Damaged { format: self.format, part: "event" })?)))
    }

    fn push(&mut self, input: Input) -> Result<()> {
        if self.log.events.len() > MAX_EVENTS {
            return Err(Error::TooManyEvents);
        }
        self.log.now_ms = self.now_ms;
        self.log.events.push(Event { time_ms: self.now_ms, action: Action::Input(input) });
        Ok(())
    }

    pub fn play(mut self) -> Result<Game> {
        let mut next_ms = self.log.now_ms;
        for event in self.log.events.iter_mut().rev() {
            next_ms = next_ms.min(event.time_ms);
            event.time_ms = next_ms;
        }
        Game::replay(self.log)
    }
}
