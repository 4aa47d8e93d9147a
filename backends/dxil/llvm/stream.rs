//! LLVM's bitstream: nested blocks of records, each a code and a list of numbers.
//!
//! We define no abbreviations, so every number is written in chunks of six bits.

const END_BLOCK: u64 = 0;
const ENTER_BLOCK: u64 = 1;
const RECORD: u64 = 3;
/// The bits in each of those three, in every block.
const ID_WIDTH: u32 = 2;
const FIELD_WIDTH: u32 = 6;

pub struct Bitstream {
    bytes: Vec<u8>,
    /// The bits that do not yet fill a word, lowest first.
    pending: u64,
    pending_count: u32,
}

impl Bitstream {
    pub fn new(magic: [u8; 4], capacity: usize) -> Self {
        let mut bytes = Vec::with_capacity(capacity);
        bytes.extend(magic);
        Self { bytes, pending: 0, pending_count: 0 }
    }

    /// The bytes, which end on a word if they end with a block.
    pub fn finish(self) -> Vec<u8> {
        self.bytes
    }

    pub fn block(&mut self, id: u32, contents: impl FnOnce(&mut Self)) {
        self.fixed(ENTER_BLOCK, ID_WIDTH);
        self.variable(id.into(), 8);
        self.variable(ID_WIDTH.into(), 4);
        self.align();
        self.fixed(0, 32);
        let start = self.bytes.len();
        contents(self);
        self.fixed(END_BLOCK, ID_WIDTH);
        self.align();
        let words = ((self.bytes.len() - start) / 4) as u32;
        self.bytes[start - 4..start].copy_from_slice(&words.to_le_bytes());
    }

    pub fn record<N: Into<u64> + Copy>(&mut self, code: u32, fields: &[N]) {
        self.record_after(code, &[], fields);
    }

    /// A record with a few fields ahead of a list.
    pub fn record_after<N: Into<u64> + Copy>(&mut self, code: u32, first: &[u32], rest: &[N]) {
        self.begin_record(code, first.len() + rest.len());
        first.iter().for_each(|&field| self.field(field.into()));
        rest.iter().for_each(|&field| self.field(field.into()));
    }

    /// Exactly `count` calls of [`Self::field`] must follow.
    pub fn begin_record(&mut self, code: u32, count: usize) {
        self.fixed(RECORD, ID_WIDTH);
        self.field(code.into());
        self.field(count as u64);
    }

    /// Lengths vary too much for a processor to predict, so up to five chunks go at once.
    pub fn field(&mut self, value: u64) {
        const DIGITS: u32 = FIELD_WIDTH - 1;
        const MORE: u64 = 0b100000_100000_100000_100000;
        let later = (value | 1).ilog2() / DIGITS;
        if later >= 5 {
            return self.variable(value, FIELD_WIDTH);
        }
        let chunks: u64 = (0..5).map(|at| (value & 0b11111 << (DIGITS * at)) << at).sum();
        self.fixed(chunks | MORE & ((1 << (FIELD_WIDTH * later)) - 1), FIELD_WIDTH * (later + 1));
    }

    /// In chunks of `width` bits, whose highest says that another follows.
    fn variable(&mut self, mut value: u64, width: u32) {
        let more = 1 << (width - 1);
        while value >= more {
            self.fixed(value & (more - 1) | more, width);
            value >>= width - 1;
        }
        self.fixed(value, width);
    }

    fn fixed(&mut self, value: u64, width: u32) {
        self.pending |= value << self.pending_count;
        self.pending_count += width;
        if self.pending_count >= 32 {
            self.bytes.extend_from_slice(&(self.pending as u32).to_le_bytes());
            self.pending >>= 32;
            self.pending_count -= 32;
        }
    }

    fn align(&mut self) {
        self.fixed(0, (32 - self.pending_count) % 32);
    }
}

/// A signed number as a field: its magnitude, then its sign in the lowest bit.
pub fn signed(value: i64) -> u64 {
    value.unsigned_abs() << 1 | u64::from(value < 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_holds_its_length_in_words() {
        let mut stream = Bitstream::new(*b"TEST", 0);
        stream.block(8, |stream| stream.record(1, &[33_u32]));
        let record: u32 = 3 | 1 << 2 | 1 << 8 | 0b100001 << 14 | 1 << 20;
        let words = [1 | 8 << 2 | 2 << 10, 1, record].map(u32::to_le_bytes);
        assert_eq!(stream.finish()[4..], *words.as_flattened());
    }

    #[test]
    fn a_field_is_the_same_however_it_is_written() {
        let [mut at_once, mut by_chunks] = [0; 2].map(|room| Bitstream::new(*b"TEST", room));
        for value in (0..64).flat_map(|power| [(1 << power) - 1, 1 << power]) {
            at_once.field(value);
            by_chunks.variable(value, FIELD_WIDTH);
        }
        assert_eq!(at_once.finish(), by_chunks.finish());
    }

    #[test]
    fn the_lowest_integer_is_a_negative_zero() {
        assert_eq!([0, 1, -1, i64::MIN].map(signed), [0, 2, 3, 1]);
    }
}
