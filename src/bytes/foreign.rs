//! What only the full build's formats need of a reader.

use super::Reader;
use crate::error::Result;

impl<'a> Reader<'a> {
    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    /// A big-endian signed number of two bytes.
    pub fn signed(&mut self) -> Result<i64> {
        Ok((self.number(2)? as i16).into())
    }

    /// The bytes before the next `ending`, which is passed too.
    pub fn until(&mut self, ending: u8) -> Result<&'a [u8]> {
        let taken = self.take(self.rest.iter().take_while(|&&byte| byte != ending).count())?;
        self.take(1).map(|_| taken)
    }
}
