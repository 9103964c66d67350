//! Reading and writing files. `www/files.js` makes the public functions from these.

use js_sys::{Reflect, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::{TextDecoder, TextDecoderOptions};

use super::input::{describe, read_bytes, read_choice};
use super::output::send;
use super::replay::ReplayHandle;
use crate::coach::Playback;
use crate::error::{Error, Result, quote};
use crate::formats::{Conditions, Contents, Encoding, File, Format, Target, Typed, TypedPosition};
use crate::rules::{Guesses, Layout, Measures, Status};
use crate::solver::Side;

/// What a file holds. What it does not determine is `null`.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct FileReport {
    format: Format,
    rows: usize,
    cols: usize,
    mines: Option<usize>,
    /// As in `new_game`.
    layout: Option<Vec<String>>,
    bbbv: Option<usize>,
    openings: Option<usize>,
    islands: Option<usize>,
    zini: Option<usize>,
    bbbv_solved: Option<usize>,
    result: Option<FileResult>,
    time_ms: Option<u32>,
    left: Option<usize>,
    right: Option<usize>,
    double: Option<usize>,
    player: Option<String>,
    /// When the game began, as `YYYY-MM-DDTHH:MM:SS`.
    played_at: Option<String>,
    /// Only for a position: what the player sees, as in a board state.
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<String>>,
    /// Only for a position that is cut off.
    #[serde(skip_serializing_if = "Option::is_none")]
    cut: Option<Vec<Side>>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
enum FileResult {
    Won,
    Lost,
    Unfinished,
}

impl FileReport {
    pub(super) fn of(file: &File) -> Self {
        let (grid, mines, game, cells) = match &file.contents {
            Contents::Board(layout) => (layout.grid(), Some(layout.mines()), None, None),
            Contents::Position(snapshot) => (snapshot.grid(), snapshot.mines(), None, Some(snapshot.to_rows())),
            Contents::Replay(game) => (game.setup().grid, Some(game.setup().mines), Some(game), None),
        };
        let result = match game.map(|game| game.status()) {
            Some(Status::Won) => Some(FileResult::Won),
            Some(Status::Lost) => Some(FileResult::Lost),
            None if cells.is_none() => None,
            _ => Some(FileResult::Unfinished),
        };
        let cut = match &file.contents {
            Contents::Position(snapshot) if !snapshot.cut().is_empty() => Some(snapshot.cut().sides()),
            _ => None,
        };
        let measures = file.layout().map(Measures::of);
        Self {
            format: file.format,
            rows: grid.rows(),
            cols: grid.cols(),
            mines,
            layout: file.layout().map(Layout::to_rows),
            bbbv: measures.map(|measures| measures.bbbv),
            openings: measures.map(|measures| measures.openings),
            islands: measures.map(|measures| measures.islands),
            zini: measures.map(|measures| measures.zini),
            // A board alone was not played.
            bbbv_solved: result.as_ref().and_then(|_| Some(file.game().ok()?.bbbv()?.solved)),
            result,
            time_ms: game.map(|game| game.time_ms()),
            left: game.map(|game| game.clicks().left),
            right: game.map(|game| game.clicks().right),
            double: game.map(|game| game.clicks().double),
            player: (!file.player.is_empty()).then(|| String::from_utf8_lossy(&file.player).into()),
            played_at: file.played_at.map(|start| start.to_string()),
            cells,
            cut,
        }
    }
}

/// Old files do not say how a name is encoded. The browser has the tables, so we ship none.
fn decode_name(name: &[u8]) -> String {
    let options = TextDecoderOptions::new();
    options.set_fatal(true);
    let decode = |label| TextDecoder::new_with_label_and_options(label, &options).ok()?.decode_with_u8_array(name).ok();
    ["utf-8", "gb18030", "windows-1252"].into_iter().find_map(decode).unwrap_or_default()
}

/// For a text that is too long to cross at once.
#[wasm_bindgen]
pub fn text_encoding(head: &[u8]) -> Ts<Encoding> {
    send(&Encoding::of(head))
}

/// A position, with its total and cut sides if the text gives them.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PositionText {
    cells: Vec<String>,
    mines: Option<usize>,
    cut: Vec<Side>,
    /// Only for a text that shows the mines and no game. In `cells`, all else is then open.
    layout: Option<Vec<String>>,
}

/// Reads what stands in the editor, an attribute or an address. That is no file, so any fault is `invalid_position`.
#[wasm_bindgen]
pub fn read_position_text(text: &str) -> Result<Ts<PositionText>, JsValue> {
    let typed = Typed::read(text).map_err(|error| {
        let thrown =
            JsValue::from(if error == Error::UnknownFormat { Error::BadCells { value: quote(text) } } else { error });
        Reflect::set(&thrown, &"code".into(), &"invalid_position".into()).unwrap_throw();
        thrown
    })?;
    let layout = if let Typed::Layout(layout) = &typed { Some(layout.to_rows()) } else { None };
    let TypedPosition { rows, mines, cut, .. } = typed.into_position();
    Ok(send(&PositionText { cells: rows, mines, cut: cut.sides(), layout }))
}

/// A file that has been read once, for all that is then asked of it.
#[wasm_bindgen]
pub struct FileHandle(pub(super) File);

#[wasm_bindgen]
pub fn open_file(
    bytes: &Uint8Array,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] name: &JsValue,
) -> Result<FileHandle> {
    if !(name.is_string() || name.is_undefined() || name.is_null()) {
        return Err(Error::BadName { value: describe(name) });
    }
    let mut file = File::read(&read_bytes(bytes)?, &name.as_string().unwrap_or_default())?;
    file.player = decode_name(&file.player).into_bytes();
    Ok(FileHandle(file))
}

#[wasm_bindgen]
impl FileHandle {
    pub fn report(&self) -> Ts<FileReport> {
        send(&FileReport::of(&self.0))
    }

    pub fn write(&self, format: &Ts<Target>) -> Result<Vec<u8>> {
        let targets = [Target::Evf, Target::Rawvf, Target::Mbf, Target::Mine, Target::Save];
        self.0.write(read_choice("format", &targets, &format.js_value())?)
    }

    /// The player's name, or an empty string.
    pub fn player(&self) -> String {
        String::from_utf8_lossy(&self.0.player).into()
    }

    pub fn guesses(&self) -> Ts<Guesses> {
        send(&self.0.guesses())
    }

    pub fn conditions(&self) -> Ts<Conditions> {
        send(&self.0.conditions())
    }

    pub fn watch(&self) -> Result<ReplayHandle> {
        Playback::new(self.0.game()?.into_owned()).map(ReplayHandle)
    }
}
