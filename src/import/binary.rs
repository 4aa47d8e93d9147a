//! Splits SPIR-V's bytes into instructions, each with its place.

use spirv::{MAGIC_NUMBER, Op, Word};

use super::refusal::{Refusal, Result, damaged};

const HEADER_WORDS: usize = 5;
const NEWEST_VERSION: Word = 0x0001_0600;

#[derive(Clone, Copy)]
pub struct Instruction<'a> {
    pub op: Op,
    pub operands: &'a [Word],
    pub site: Site,
}

#[derive(Clone, Copy, Debug)]
pub struct Site {
    pub op: Op,
    pub byte: usize,
}

/// The words of a module of either byte order.
pub fn words(bytes: &[u8]) -> Result<Vec<Word>> {
    let (whole, tail) = bytes.as_chunks();
    let orders: [fn([u8; 4]) -> Word; 2] = [Word::from_le_bytes, Word::from_be_bytes];
    let decode = orders
        .into_iter()
        .find(|decode| whole.first().is_some_and(|&first| decode(first) == MAGIC_NUMBER))
        .ok_or_else(|| Refusal::new("it does not start with SPIR-V's magic number"))?;
    if whole.len() < HEADER_WORDS || !tail.is_empty() {
        return Err(Refusal::new("it is cut short"));
    }
    if decode(whole[1]) > NEWEST_VERSION {
        return Err(Refusal::new("its version is newer than SPIR-V 1.6"));
    }
    Ok(whole.iter().copied().map(decode).collect())
}

pub fn instructions(words: &[Word]) -> Result<Vec<Instruction<'_>>> {
    let (mut all, mut start) = (Vec::new(), HEADER_WORDS);
    while let Some(first) = words.get(start) {
        let (end, byte) = (start + (first >> 16) as usize, start * size_of::<Word>());
        let Some(operands) = words.get(start + 1..end) else {
            return Err(damaged(format_args!("the instruction at byte {byte} is cut short")));
        };
        let code = first & 0xffff;
        let unknown = || Refusal::new(format_args!("the opcode {code} at byte {byte} is unknown"));
        let op = Op::from_u32(code).ok_or_else(unknown)?;
        all.push(Instruction { op, operands, site: Site { op, byte } });
        start = end;
    }
    Ok(all)
}

impl<'a> Instruction<'a> {
    /// The first operands, and the rest.
    pub fn split<const N: usize>(&self) -> Result<([Word; N], &'a [Word])> {
        split(self.operands).map_err(|refusal| refusal.at(self))
    }

    pub fn first<const N: usize>(&self) -> Result<[Word; N]> {
        Ok(self.split()?.0)
    }
}

pub fn split<const N: usize>(words: &[Word]) -> Result<([Word; N], &[Word])> {
    let (first, rest) =
        words.split_first_chunk().ok_or_else(|| damaged("an operand is missing"))?;
    Ok((*first, rest))
}

/// The string that `words` start with, and the words after it.
pub fn text(words: &[Word]) -> (String, &[Word]) {
    let bytes = words.iter().flat_map(|word| word.to_le_bytes());
    let bytes: Vec<_> = bytes.take_while(|&byte| byte != 0).collect();
    let rest = words.get(bytes.len() / size_of::<Word>() + 1..).unwrap_or_default();
    (String::from_utf8_lossy(&bytes).into_owned(), rest)
}

/// Decodes an enumerant with its type's `from_u32`.
pub fn enumerant<T>(decode: fn(Word) -> Option<T>, word: Word) -> Result<T> {
    let kind = std::any::type_name::<T>().rsplit("::").next().unwrap_or_default();
    decode(word).ok_or_else(|| Refusal::new(format_args!("the `{kind}` {word} is unknown")))
}
