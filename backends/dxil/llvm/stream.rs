//! LLVM's bitstream: nested blocks of records, each a code and a list of numbers.
//!
//! We define no abbreviations, so every number is written in chunks of six bits.

const END_BLOCK: u64 = 0;
const ENTER_BLOCK: u64 = 1;
const RECORD: u64 = 3;
/// The bits in each of those three, in every block.
const ID_WIDTH: u32 = 2;

/// A chunk has five digits, and then a bit which says that another follows.
const CHUNK: u32 = 6;
const MORE: u64 = 1 << 5;
/// What two chunks can hold is less than this.
const PAIR_END: u64 = 1 << 10;

pub struct Bitstream {
    bytes: Vec<u8>,
    pending: PendingBits,
}

/// The bits that do not yet fill eight bytes, lowest first. A record works on a copy, which can stay
/// in registers.
#[derive(Clone, Copy, Default)]
struct PendingBits {
    bits: u64,
    count: u32,
}

impl Bitstream {
    pub fn new(magic: [u8; 4], capacity: usize) -> Self {
        let mut bytes = Vec::with_capacity(capacity);
        bytes.extend(magic);
        Self { bytes, pending: PendingBits::default() }
    }

    /// The bytes, up to the end of the last block.
    pub fn finish(self) -> Vec<u8> {
        self.bytes
    }

    pub fn block(&mut self, id: u32, contents: impl FnOnce(&mut Self)) {
        let start = self.enter_block(id);
        contents(self);
        self.end_block(start);
    }

    /// Returns where its contents start, which is after a word for their length.
    fn enter_block(&mut self, id: u32) -> usize {
        // These two have chunks of eight bits and of four, and each fits in one.
        let numbers = u64::from(id | ID_WIDTH << 8);
        self.pending.fixed(&mut self.bytes, ENTER_BLOCK | numbers << ID_WIDTH, ID_WIDTH + 8 + 4);
        self.align();
        self.bytes.extend([0; 4]);
        self.bytes.len()
    }

    fn end_block(&mut self, start: usize) {
        self.pending.fixed(&mut self.bytes, END_BLOCK, ID_WIDTH);
        self.align();
        let words = ((self.bytes.len() - start) / 4) as u32;
        self.bytes[start - 4..start].copy_from_slice(&words.to_le_bytes());
    }

    /// Writes what is pending, and pads it to a whole word.
    fn align(&mut self) {
        let PendingBits { bits, count } = std::mem::take(&mut self.pending);
        let length = self.bytes.len() + 4 * count.div_ceil(32) as usize;
        self.bytes.extend_from_slice(&bits.to_le_bytes());
        self.bytes.truncate(length);
    }

    pub fn record(&mut self, code: u32, fields: &[u32]) {
        self.list_record(code, &[], fields.iter().map(|&field| field.into()));
    }

    /// A record with a few fields ahead of a list.
    #[inline]
    pub fn list_record(
        &mut self,
        code: u32,
        first: &[u32],
        rest: impl ExactSizeIterator<Item = u64>,
    ) {
        let (mut pending, out) = (self.pending, &mut self.bytes);
        pending.begin_record(out, code, first, rest.len());
        for field in rest {
            pending.field(out, field);
        }
        self.pending = pending;
    }

    /// A record with a few fields ahead of the bytes of all the `pieces`.
    pub fn text_record(&mut self, code: u32, first: &[u32], pieces: &[&str]) {
        let (mut pending, out) = (self.pending, &mut self.bytes);
        pending.begin_record(out, code, first, pieces.iter().map(|piece| piece.len()).sum());
        for piece in pieces {
            pending.text(out, piece);
        }
        self.pending = pending;
    }
}

impl PendingBits {
    /// Exactly `more` fields must follow the `first`.
    #[inline(always)]
    fn begin_record(&mut self, out: &mut Vec<u8>, code: u32, first: &[u32], more: usize) {
        let (chunks, width) = short_field(code.into());
        self.fixed(out, RECORD | chunks << ID_WIDTH, ID_WIDTH + width);
        self.field(out, (first.len() + more) as u64);
        for &field in first {
            self.field(out, field.into());
        }
    }

    #[inline(always)]
    fn field(&mut self, out: &mut Vec<u8>, mut value: u64) {
        while value >= PAIR_END {
            self.fixed(out, two_chunks(value % PAIR_END) | MORE << CHUNK, 2 * CHUNK);
            value /= PAIR_END;
        }
        let (chunks, width) = short_field(value);
        self.fixed(out, chunks, width);
    }

    /// Every byte takes two chunks, so five go at once.
    #[inline]
    fn text(&mut self, out: &mut Vec<u8>, text: &str) {
        const EACH: u64 = 0x1_001_001_001_001;
        let (fives, rest) = text.as_bytes().as_chunks::<5>();
        for five in fives {
            let bytes = five.iter().rfold(0, |all, &byte| all << (2 * CHUNK) | u64::from(byte));
            self.fixed(out, (bytes + (bytes & (EACH * 0xe0))) | (EACH * MORE), 10 * CHUNK);
        }
        for &byte in rest {
            self.fixed(out, two_chunks(byte.into()), 2 * CHUNK);
        }
    }

    /// `width` is less than 64.
    #[inline(always)]
    fn fixed(&mut self, out: &mut Vec<u8>, value: u64, width: u32) {
        self.bits |= value << self.count;
        self.count += width;
        if self.count >= u64::BITS {
            out.extend_from_slice(&self.bits.to_le_bytes());
            self.count -= u64::BITS;
            self.bits = value >> (width - self.count);
        }
    }
}

/// The chunks of a value below [`PAIR_END`], and their width. A processor could not predict whether
/// there are one or two, so they come from a table.
fn short_field(value: u64) -> (u64, u32) {
    static FIELDS: [(u16, u8); PAIR_END as usize] = {
        let (mut fields, mut value) = ([(0, 0); _], 0);
        while value < PAIR_END {
            fields[value as usize] = match value {
                ..MORE => (value as u16, CHUNK as u8),
                _ => (two_chunks(value) as u16, 2 * CHUNK as u8),
            };
            value += 1;
        }
        fields
    };
    let (chunks, width) = FIELDS[value as usize];
    (chunks.into(), width.into())
}

/// Adding the high digits to themselves moves them up, past the bit between the chunks.
const fn two_chunks(value: u64) -> u64 {
    (value + (value & !(MORE - 1))) | MORE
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
        stream.block(8, |stream| stream.record(1, &[33]));
        let record: u32 = 3 | 1 << 2 | 1 << 8 | 0b100001 << 14 | 1 << 20;
        let words = [1 | 8 << 2 | 2 << 10, 1, record].map(u32::to_le_bytes);
        assert_eq!(stream.finish()[4..], *words.as_flattened());
    }

    fn written(contents: impl FnOnce(&mut Bitstream)) -> Vec<u8> {
        let mut stream = Bitstream::new(*b"TEST", 0);
        stream.block(8, contents);
        stream.finish()
    }

    #[test]
    fn a_field_has_as_many_chunks_as_it_needs() {
        for value in (0..64).flat_map(|power| [(1_u64 << power) - 1, 1 << power]) {
            let by_chunks = written(|Bitstream { bytes, pending }| {
                pending.begin_record(bytes, 1, &[], 1);
                let mut rest = value;
                while rest >= 32 {
                    pending.fixed(bytes, rest % 32 + 32, 6);
                    rest /= 32;
                }
                pending.fixed(bytes, rest, 6);
            });
            assert_eq!(written(|it| it.list_record(1, &[], [value].into_iter())), by_chunks);
        }
    }

    #[test]
    fn text_is_a_field_for_each_byte() {
        let pieces = ["dx.op.", "", "größe_名前", " ~"];
        assert_eq!(
            written(|stream| stream.text_record(1, &[40], &pieces)),
            written(|stream| stream.list_record(1, &[40], pieces.concat().bytes().map(u64::from)))
        );
    }

    #[test]
    fn the_lowest_integer_is_a_negative_zero() {
        assert_eq!([0, 1, -1, i64::MIN].map(signed), [0, 2, 3, 1]);
    }
}
