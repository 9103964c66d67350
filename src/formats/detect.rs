//! Which format a file is in. Four formats have no signature, so those are tried in turn.

use super::{File, Format, avf, evf, mbf, mine, mvf, rawvf, rmv, text, typed};
use crate::error::{Error, Result};
use crate::game::Log;

/// Enough of a text to hold its header.
const HEAD_BYTES: usize = 16 * 1024;

pub fn read(bytes: &[u8], name: &str) -> Result<File> {
    let head = text::decode(&bytes[..bytes.len().min(HEAD_BYTES)]);
    if head.trim_ascii().is_empty() && bytes.len() <= HEAD_BYTES {
        return Err(Error::EmptyFile);
    }
    let named = format_named(name);
    let mut candidates: Vec<Format> = [
        (Format::Save, bytes.starts_with(Log::MAGIC)),
        (Format::Rmv, bytes.starts_with(rmv::MAGIC)),
        (Format::Mbf, mbf::looks_like(bytes, &head)),
        (Format::Mine, mine::looks_like(&head)),
        (Format::Avf, avf::looks_like(bytes)),
        (Format::Evf, evf::looks_like(bytes)),
        (Format::Mvf, mvf::looks_like(bytes)),
        (Format::Rawvf, rawvf::looks_like(&head)),
        // A damaged replay must not pass for the board that is in it.
        (Format::Text, typed::looks_like(&head) && !rawvf::looks_like(&head)),
    ]
    .into_iter()
    .filter_map(|(format, looks_like)| looks_like.then_some(format))
    .collect();
    if let Some(index) = candidates.iter().position(|&format| Some(format) == named) {
        candidates[..=index].rotate_right(1);
    }

    let mut first_error = None;
    for format in candidates {
        match File::read_as(format, bytes) {
            Ok(file) => return Ok(file),
            Err(Error::UnknownFormat) => {}
            // A board whose first rows are all digits starts like hex.
            Err(error) if format == Format::Text && matches!(first_error, Some(Error::BadHex { .. })) => {
                first_error = Some(error);
            }
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    if name.trim().to_ascii_lowercase().ends_with(".evfs") {
        return Err(Error::UnreadFormat { format: ".evfs" });
    }
    Err(match named.and_then(|named| fault_as_named(named, bytes)) {
        Some(error @ Error::UnknownVersion { .. }) => error,
        fault => first_error.or(fault).unwrap_or(Error::UnknownFormat),
    })
}

/// What a file's name can explain where its content cannot: a cut inside the header, or the next version.
fn fault_as_named(named: Format, bytes: &[u8]) -> Option<Error> {
    let is_likely =
        |error: &Error| matches!(error, Error::Truncated { .. } | Error::UnknownVersion { version: ..9, .. });
    let is_text = matches!(named, Format::Rawvf | Format::Mine) || bytes.iter().all(|&byte| byte >= b'\t');
    if is_text { None } else { File::read_as(named, bytes).err().filter(is_likely) }
}

fn format_named(name: &str) -> Option<Format> {
    // Editors and downloads add endings: "board.mbf.txt".
    name.to_ascii_lowercase().rsplit('.').find_map(|ending| match ending.trim() {
        "avf" => Some(Format::Avf),
        "rmv" => Some(Format::Rmv),
        "mvf" => Some(Format::Mvf),
        "evf" => Some(Format::Evf),
        "rawvf" => Some(Format::Rawvf),
        "mbf" | "abf" => Some(Format::Mbf),
        "mine" => Some(Format::Mine),
        _ => None,
    })
}
