//! Numbers that are packed bit by bit, high bit first. The last byte is filled with zeros.

use crate::bytes::Reader;
use crate::error::Result;

pub struct BitWriter<'a> {
    bytes: &'a mut Vec<u8>,
    /// The bits of the last byte that are still free.
    free: u32,
}

impl<'a> BitWriter<'a> {
    pub fn new(bytes: &'a mut Vec<u8>) -> Self {
        Self { bytes, free: 0 }
    }

    pub fn bit(&mut self, is_set: bool) {
        if self.free == 0 {
            self.bytes.push(0);
            self.free = u8::BITS;
        }
        self.free -= 1;
        let last = self.bytes.len() - 1;
        self.bytes[last] |= u8::from(is_set) << self.free;
    }

    /// Writes the lowest `width` bits.
    pub fn number(&mut self, number: u64, width: u32) {
        for shift in (0..width).rev() {
            self.bit(number >> shift & 1 == 1);
        }
    }

    /// A Rice code: a 0 for each time that 2 to the `width` goes into the number, a 1, and the remainder.
    /// Ones would make a row of `_` in a link, which a chat may take for emphasis.
    pub fn rice(&mut self, number: u64, width: u32) {
        for _ in 0..number >> width {
            self.bit(false);
        }
        self.bit(true);
        self.number(number, width);
    }
}

pub struct BitReader<'a, 'b> {
    reader: &'a mut Reader<'b>,
    byte: u8,
    /// The bits of that byte that are still unread.
    unread: u32,
}

impl<'a, 'b> BitReader<'a, 'b> {
    pub fn new(reader: &'a mut Reader<'b>) -> Self {
        Self { reader, byte: 0, unread: 0 }
    }

    pub fn bit(&mut self) -> Result<bool> {
        if self.unread == 0 {
            self.byte = self.reader.byte()?;
            self.unread = u8::BITS;
        }
        self.unread -= 1;
        Ok(self.byte >> self.unread & 1 == 1)
    }

    pub fn number(&mut self, width: u32) -> Result<u64> {
        (0..width).try_fold(0, |number, _| Ok(number << 1 | u64::from(self.bit()?)))
    }

    pub fn rice(&mut self, width: u32) -> Result<u64> {
        let mut quotient = 0;
        while !self.bit()? {
            quotient += 1;
        }
        Ok(quotient << width | self.number(width)?)
    }
}
