//! Saving a long game without writing all of it again. A tail has the bytes of a save, but only the latest events.

use super::{Game, Log};
use crate::error::{Error, Result};

impl Game {
    /// Notes that a [save](Self::save) of the present has been stored, for tails to follow.
    pub fn mark_saved(&mut self) {
        self.saved_events = Some(self.events().len());
    }

    /// All that has happened since [`Self::mark_saved`]. `None` without a mark, or if the log has been condensed since.
    pub fn save_tail(&self) -> Option<Vec<u8>> {
        self.saved_events.map(|saved| self.log.to_bytes_from(saved))
    }

    /// What [`Self::save`] gave at the moment of `tail`, from the save that was marked.
    ///
    /// # Errors
    /// Those of [`Self::load`], if either is damaged or the tail is of another board or an earlier time.
    pub fn join_save(save: &[u8], tail: &[u8]) -> Result<Vec<u8>> {
        let (mut log, tail) = (Log::from_bytes(save)?, Log::from_bytes(tail)?);
        let resumed_ms = tail.events.first().map_or(tail.now_ms, |event| event.time_ms);
        if tail.setup.grid != log.setup.grid || resumed_ms < log.now_ms {
            return Err(Error::Damaged { format: "save", part: "event" });
        }
        for event in tail.events {
            log.events.push(event);
        }
        (log.id, log.now_ms) = (tail.id, tail.now_ms);
        Ok(log.to_bytes())
    }
}
