//! SPIR-V's binary form: a header, then instructions that each start with a length and an opcode.

use spirv::{Op, Word};

/// The words before the first instruction: magic number, version, generator, bound and schema.
pub const HEADER_WORDS: usize = 5;

/// The length of an instruction is a 16-bit field.
pub const MAX_INSTRUCTION_WORDS: usize = u16::MAX as usize;

/// One of SPIR-V's universal limits.
pub const MAX_ID: usize = 4_194_302;

/// A run of instructions.
#[derive(Default)]
pub struct Section {
    words: Vec<Word>,
}

impl Section {
    pub fn with_capacity(words: usize) -> Self {
        Self { words: Vec::with_capacity(words) }
    }

    pub fn words(&self) -> &[Word] {
        &self.words
    }

    pub fn instructions(&self) -> impl Iterator<Item = EncodedInstruction<'_>> {
        split(&self.words)
    }

    #[inline]
    pub fn emit<const N: usize>(&mut self, op: Op, operands: [Word; N]) {
        self.extend([first_word(op, N)], operands);
    }

    /// An instruction with some fixed operands, then any number of others.
    #[inline]
    pub fn emit_list<const N: usize>(&mut self, op: Op, fixed: [Word; N], rest: &[Word]) {
        self.extend([first_word(op, N + rest.len())], fixed);
        // They are too few to be worth a call of `memcpy`.
        rest.iter().for_each(|&word| self.words.push(word));
    }

    /// An instruction with a string between its other operands.
    pub fn emit_text(&mut self, op: Op, before: &[Word], text: &str, after: &[Word]) {
        let (whole, tail) = text.as_bytes().as_chunks();
        self.words.push(first_word(op, before.len() + whole.len() + 1 + after.len()));
        before.iter().for_each(|&word| self.words.push(word));
        whole.iter().for_each(|&bytes| self.words.push(Word::from_le_bytes(bytes)));
        // The last word always has room for the terminating zero.
        self.words.push(tail.iter().rfold(0, |word, &byte| word << 8 | Word::from(byte)));
        after.iter().for_each(|&word| self.words.push(word));
    }

    /// An instruction with a result, then `operands`.
    #[inline]
    pub fn emit_value<const N: usize>(&mut self, op: Op, [ty, id]: [Word; 2], operands: [Word; N]) {
        self.extend([first_word(op, 2 + N), ty, id], operands);
    }

    /// Adds both, with one check for room.
    #[inline(always)]
    fn extend<const M: usize, const N: usize>(&mut self, head: [Word; M], tail: [Word; N]) {
        const MOST: usize = 8;
        const { assert!(M + N <= MOST) };
        let mut both = [0; MOST];
        both[..M].copy_from_slice(&head);
        both[M..M + N].copy_from_slice(&tail);
        self.words.extend_from_slice(&both[..M + N]);
    }

    /// Keeps only the first `length` words.
    pub fn truncate(&mut self, length: usize) {
        self.words.truncate(length);
    }

    /// Moves the instructions of `other` to the end of this section.
    pub fn append(&mut self, other: &mut Self) {
        // Doubling would leave much of the largest section unused.
        if self.words.spare_capacity_mut().len() < other.words.len() {
            self.words.reserve_exact(other.words.len() + self.words.len() / 4 + 1);
        }
        self.words.append(&mut other.words);
    }
}

#[inline]
fn first_word(op: Op, operand_count: usize) -> Word {
    (operand_count as Word + 1) << 16 | op as Word
}

/// One instruction of a module.
#[derive(Clone, Copy)]
pub struct EncodedInstruction<'a> {
    pub op: Op,
    pub operands: &'a [Word],
}

/// The instructions of a module that this backend wrote.
pub fn instructions(module: &[Word]) -> impl Iterator<Item = EncodedInstruction<'_>> {
    split(&module[HEADER_WORDS..])
}

fn split(mut rest: &[Word]) -> impl Iterator<Item = EncodedInstruction<'_>> {
    std::iter::from_fn(move || {
        let first = *rest.first()?;
        let words = rest.split_off(..(first >> 16) as usize)?;
        Some(EncodedInstruction { op: Op::from_u32(first & 0xffff)?, operands: words.get(1..)? })
    })
}

/// Takes a string operand off the front of `operands`.
pub fn take_text(operands: &mut &[Word]) -> String {
    let bytes = operands.iter().flat_map(|word| word.to_le_bytes());
    let bytes: Vec<u8> = bytes.take_while(|&byte| byte != 0).collect();
    *operands = &operands[bytes.len() / 4 + 1..];
    String::from_utf8_lossy(&bytes).into_owned()
}
