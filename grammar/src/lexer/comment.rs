//! Where comments end.

use crate::is_line_break;

/// The length of the line comment at the start of `text`.
pub fn line_comment_length(text: &str) -> usize {
    let mut length = 0;
    loop {
        length += plain_length(&text.as_bytes()[length..]);
        match text[length..].chars().next() {
            Some(next) if !is_line_break(next) => length += next.len_utf8(),
            _ => return length,
        }
    }
}

/// How many bytes can be passed, eight at a time, for being ASCII and above the carriage return.
fn plain_length(text: &[u8]) -> usize {
    const EACH_BYTE: u64 = u64::MAX / 0xff;
    let mut length = 0;
    for &chunk in text.as_chunks().0 {
        let chunk = u64::from_le_bytes(chunk);
        // A byte borrows only from those after it, so the first mark is right.
        let marks = (chunk | chunk.wrapping_sub(EACH_BYTE * 0x0e)) & (EACH_BYTE * 0x80);
        if marks != 0 {
            return length + marks.trailing_zeros() as usize / 8;
        }
        length += 8;
    }
    length
}

/// The length of the block comment at the start of `text`, with those nested in it, if it ends.
pub fn block_comment_length(text: &str) -> Option<usize> {
    let (mut rest, mut depth) = (&text.as_bytes()[2..], 1u32);
    while depth > 0 {
        (rest, depth) = match rest {
            [b'*', b'/', rest @ ..] => (rest, depth - 1),
            [b'/', b'*', rest @ ..] => (rest, depth + 1),
            [_, rest @ ..] => (rest, depth),
            [] => return None,
        };
    }
    Some(text.len() - rest.len())
}
