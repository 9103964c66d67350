//! Reading and writing the numbers of binary formats.

#[cfg(feature = "full")]
mod foreign;

use crate::error::{Error, Result};

/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = 32 * 1024 * 1024;

/// A cursor that never reads past its input, and whose errors name the format.
pub struct Reader<'a> {
    format: &'static str,
    rest: &'a [u8],
}

impl<'a> Reader<'a> {
    pub fn new(format: &'static str, bytes: &'a [u8]) -> Self {
        Self { format, rest: bytes }
    }

    pub fn damaged(&self, part: &'static str) -> Error {
        Error::Damaged { format: self.format, part }
    }

    pub fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        let (taken, rest) = self.rest.split_at_checked(count).ok_or(Error::Truncated { format: self.format })?;
        self.rest = rest;
        Ok(taken)
    }

    /// A big-endian number of up to four bytes.
    pub fn number(&mut self, width: usize) -> Result<usize> {
        Ok(self.take(width)?.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    pub fn byte(&mut self) -> Result<u8> {
        Ok(self.take(1)?[0])
    }

    /// A number of up to 32 bits, written by [`push_varint`].
    pub fn varint(&mut self) -> Result<u32> {
        let mut number = 0;
        for shift in [0, 7, 14, 21, 28] {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return u32::try_from(number).map_err(|_| self.damaged("number"));
            }
        }
        Err(self.damaged("number"))
    }

    /// The choice whose index is the next byte.
    pub fn choice<T: Copy>(&mut self, choices: &[T], part: &'static str) -> Result<T> {
        choices.get(self.number(1)?).copied().ok_or_else(|| self.damaged(part))
    }

    /// Reads the last field, and checks it against all of `whole` that comes before it.
    pub fn finish_with_checksum(mut self, whole: &[u8]) -> Result<()> {
        let expected = crc32(&whole[..whole.len() - self.rest.len()]);
        if self.number(4)? != expected as usize || !self.rest.is_empty() {
            return Err(self.damaged("checksum"));
        }
        Ok(())
    }
}

/// Appends seven bits a byte, lowest first, with the high bit set while more follow.
pub fn push_varint(bytes: &mut Vec<u8>, mut number: u32) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// Appends the checksum of everything so far.
pub fn push_checksum(bytes: &mut Vec<u8>) {
    bytes.extend_from_slice(&crc32(bytes).to_be_bytes());
}

/// CRC-32 as in zip files. Its table is made here, since a stored one would add 1 KB to the download.
fn crc32(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| (crc >> 1) ^ (0xedb8_8320 * (crc & 1));
    let mut table = [0; 256];
    for (byte, entry) in (0..).zip(&mut table) {
        *entry = (0..8).fold(byte, shift);
    }
    !bytes.iter().fold(!0, |crc, &byte| (crc >> 8) ^ table[usize::from(crc as u8 ^ byte)])
}
