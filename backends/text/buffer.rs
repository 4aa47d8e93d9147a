//! The text that a printer writes.
//!
//! Most of it comes in pieces of a few bytes. To copy a fixed number of bytes and then take some
//! back is several times faster than to call `memcpy`, so names, types and indentation are kept
//! where more than their own bytes can be read.

use std::fmt;

/// UTF-8, held as bytes so that no piece needs to be checked for the bounds of characters.
pub struct TextBuffer(Vec<u8>);

impl TextBuffer {
    pub fn with_capacity(capacity: usize) -> Self {
        Self(Vec::with_capacity(capacity))
    }

    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub fn push(&mut self, ascii: u8) {
        self.0.push(ascii);
    }

    #[inline]
    pub fn push_str(&mut self, text: &str) {
        self.0.extend_from_slice(text.as_bytes());
    }

    /// For an operator or a suffix, which is seldom longer than a letter.
    #[inline]
    pub fn push_letters(&mut self, text: &str) {
        text.bytes().for_each(|letter| self.push(letter));
    }

    /// Adds the first `length` bytes of `window`.
    #[inline]
    pub fn push_start_of<const N: usize>(&mut self, window: &[u8; N], length: usize) {
        let end = self.len() + length;
        self.0.extend_from_slice(window);
        self.0.truncate(end);
    }

    pub fn push_number(&mut self, number: u64) {
        match number {
            ..10 => self.push(b'0' + number as u8),
            _ => self.push_digits(number),
        }
    }

    #[inline(never)]
    fn push_digits(&mut self, number: u64) {
        self.push_str(itoa::Buffer::new().format(number));
    }

    pub fn insert(&mut self, offset: usize, ascii: u8) {
        self.0.insert(offset, ascii);
    }

    /// Takes back all that was written from `offset` on.
    pub fn split_off(&mut self, offset: usize) -> String {
        Self(self.0.split_off(offset)).into_string()
    }

    pub fn into_string(self) -> String {
        String::from_utf8(self.0).expect("only whole characters are written")
    }
}

impl fmt::Write for TextBuffer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.push_str(text);
        Ok(())
    }
}
