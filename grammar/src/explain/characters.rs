//! Mistakes below the grammar: characters, comments and the form of numbers.

use super::{Explainer, Failure};
use crate::error::quote;
use crate::token::Token;
use crate::{Span, SyntaxError, SyntaxErrorKind};

pub const EXPLAINERS: &[Explainer] = &[stray_character, unterminated_comment, malformed_number];

/// Names a character that WGSL has no use for. Many are invisible, or look like one that it has.
pub fn invalid_character(character: char, offset: u32) -> SyntaxError {
    const NO_STRINGS: &str = "WGSL has no strings or characters";
    const FULL_WIDTH_OFFSET: u32 = 0xfee0;

    let error = |name: &str| {
        let span = Span::new(offset, offset + character.len_utf8() as u32);
        let message = format!("{name} (U+{:04X}) is not allowed here", u32::from(character));
        SyntaxError::new(SyntaxErrorKind::InvalidCharacter, span, message)
    };
    match character {
        '\0' => error("a null character").help("is this a binary file, or UTF-16 without a mark?"),
        '\u{feff}' => error("a byte order mark").help("remove it").replacement(""),
        '\u{a0}' | '\u{202f}' => error("a no-break space").help("type a space").replacement(" "),
        '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{ad}' => {
            error("an invisible character").help("remove it").replacement("")
        }
        '\u{2018}'..='\u{201f}' => error("a curly quote").help(NO_STRINGS),
        '"' | '\'' => error("a quote").help(NO_STRINGS),
        '`' => error("a backtick"),
        '\\' => error("a backslash").help("a statement may span lines without one"),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => error("a typographic dash").replacement("-"),
        '\u{d7}' => error("a multiplication sign").replacement("*"),
        '\u{37e}' => error("a Greek question mark").replacement(";"),
        '\u{ff01}'..='\u{ff5e}' => {
            let ascii = (u32::from(character) - FULL_WIDTH_OFFSET) as u8;
            error("full-width punctuation").replacement(char::from(ascii))
        }
        _ if character.is_whitespace() => {
            error("a typographic space").help("type a space").replacement(" ")
        }
        _ if character.is_control() => error("a control character"),
        _ => error(&format!("`{}`", character.escape_debug())),
    }
}

fn stray_character(failure: &Failure<'_>) -> Option<SyntaxError> {
    let character = failure.text(0).chars().next()?;
    (failure.is(0, Token::Invalid) && character != '?')
        .then(|| invalid_character(character, failure.span(0).start))
}

fn unterminated_comment(failure: &Failure<'_>) -> Option<SyntaxError> {
    if !failure.is(0, Token::UnterminatedComment) {
        return None;
    }
    let start = failure.span(0).start;
    let kind = SyntaxErrorKind::UnterminatedComment;
    let error = SyntaxError::new(kind, Span::new(start, start + 2), "this comment is never closed");
    Some(match failure.text(0)[2..].find("/*") {
        Some(offset) => {
            let nested = start + 2 + offset as u32;
            error.related(Span::new(nested, nested + 2), "comments nest: this needs its own `*/`")
        }
        None => error.help("end it with `*/`"),
    })
}

/// A number runs straight into a name or another number, as in `1.0F` and `012`.
fn malformed_number(failure: &Failure<'_>) -> Option<SyntaxError> {
    let continues = failure.is_name(0) || failure.is(0, Token::Number);
    if !(failure.is(-1, Token::Number) && continues && failure.is_attached(0)) {
        return None;
    }
    let span = failure.span(-1).to(failure.span(0));
    let (number, rest) = (failure.text(-1), failure.text(0));
    let help = match rest.as_bytes()[0] {
        b'0'..=b'9' if number == "0" => "an integer cannot start with `0`: WGSL has no octal",
        b'x' | b'X' if number == "0" => "`0x` must be followed by hexadecimal digits",
        b'b' | b'o' if number == "0" => "numbers are decimal, or hexadecimal after `0x`",
        b'_' => "digits cannot be grouped with `_`",
        b'e' | b'E' | b'p' | b'P' => "an exponent needs decimal digits",
        _ => "the suffixes are `i` and `u` for integers, and `f` and `h` for floats",
    };
    let message = format!("{} is not a valid number", quote(&failure.source[span.range()]));
    Some(SyntaxError::new(SyntaxErrorKind::InvalidLiteral, span, message).help(help))
}
