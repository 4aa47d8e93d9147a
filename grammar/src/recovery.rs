//! Finds where declarations end, and what they declare, in tokens that may not parse.
//!
//! On a valid module the answers are exact. Elsewhere they are guesses, which only decide how many
//! errors are reported.

use crate::builder::Builder;
use crate::token::{Lexeme, Token};
use crate::tree::Ident;
use crate::{Span, is_line_break};

/// How many tokens the first declaration takes: at least one.
pub fn declaration_length(source: &str, lexemes: &[Lexeme]) -> usize {
    if lexemes[0].token == Token::Preprocessor {
        return 1;
    }
    let keyword = skip_attributes(lexemes, 0);
    let (mut index, mut brackets) = (keyword, 0u32);
    while let Some(lexeme) = lexemes.get(index) {
        let after_attributes = skip_attributes(lexemes, index);
        if index > keyword && starts_declaration(&lexemes[after_attributes..]) {
            // Otherwise the keyword follows a qualifier, or is misused as a name.
            let previous = lexemes[index - 1];
            let gap = &source[Span::new(previous.span.end, lexeme.span.start).range()];
            if previous.token == Token::Semicolon || gap.contains(is_line_break) {
                return index;
            }
        }
        if after_attributes > index {
            index = after_attributes;
            continue;
        }
        index += 1;
        match lexeme.token {
            Token::OpenParen | Token::OpenBracket => brackets += 1,
            Token::CloseParen | Token::CloseBracket => brackets = brackets.saturating_sub(1),
            Token::OpenBrace => return index + body_length(&lexemes[index..]),
            Token::Semicolon | Token::CloseBrace if brackets == 0 => return index,
            _ => {}
        }
    }
    lexemes.len()
}

/// How many of the tokens after a `{` belong to its body.
fn body_length(lexemes: &[Lexeme]) -> usize {
    let mut depth = 1u32;
    for (index, lexeme) in lexemes.iter().enumerate() {
        match lexeme.token {
            Token::OpenBrace => depth += 1,
            Token::CloseBrace if depth > 1 => depth -= 1,
            Token::CloseBrace => return index + 1 + stray_body_length(&lexemes[index + 1..]),
            _ => {}
        }
    }
    // A `}` is missing, so the body runs until the next function or structure.
    let mut index = 0;
    while index < lexemes.len() {
        let after_attributes = skip_attributes(lexemes, index);
        if is_item(&lexemes[after_attributes..]) {
            break;
        }
        index = after_attributes.max(index + 1);
    }
    index
}

/// Whether a function or a structure starts here: no body can contain one.
fn is_item(lexemes: &[Lexeme]) -> bool {
    matches!(
        lexemes,
        [Lexeme { token: Token::Fn | Token::Struct, .. }, Lexeme { token: Token::Name(_), .. }, ..]
    )
}

fn starts_declaration(lexemes: &[Lexeme]) -> bool {
    use Token::*;
    let first = lexemes.first().map(|lexeme| lexeme.token);
    matches!(first, Some(Fn | Struct | Var | Const | Override | Alias | ConstAssert | Enable))
}

/// The index after the attributes that start at `index`.
pub fn skip_attributes(lexemes: &[Lexeme], mut index: usize) -> usize {
    let token = |index: usize| lexemes.get(index).map(|lexeme| lexeme.token);
    while token(index) == Some(Token::At)
        && matches!(token(index + 1), Some(Token::Name(_) | Token::Const | Token::Diagnostic))
    {
        index += 2;
        let mut depth = 0u32;
        loop {
            match token(index) {
                Some(Token::OpenParen) => depth += 1,
                _ if depth == 0 => break,
                Some(Token::CloseParen) => depth -= 1,
                None | Some(Token::At | Token::Fn | Token::Var | Token::Semicolon) => break,
                Some(Token::OpenBrace | Token::CloseBrace) => break,
                Some(_) => {}
            }
            index += 1;
        }
    }
    index
}

/// What is left of a body that a missing `{` or an extra `}` closed early: the tokens up to the
/// last unmatched `}` before the next function or structure.
fn stray_body_length(lexemes: &[Lexeme]) -> usize {
    let (mut depth, mut length) = (0u32, 0);
    for index in (0..lexemes.len()).take_while(|&index| !is_item(&lexemes[index..])) {
        match lexemes[index].token {
            Token::OpenBrace => depth += 1,
            Token::CloseBrace if depth == 0 => length = index + 1,
            Token::CloseBrace => depth -= 1,
            _ => {}
        }
    }
    length
}

/// The name that a broken declaration was meant to declare, in WGSL's syntax or in C's.
pub fn declared_name(build: &mut Builder<'_>, lexemes: &[Lexeme]) -> Option<Ident> {
    if let [Lexeme { token: Token::Preprocessor, span }] = *lexemes {
        let definition = build.source[span.range()].strip_prefix("#define")?.trim_start();
        let name = definition.split(|next: char| !next.is_alphanumeric() && next != '_').next()?;
        let start = span.end - definition.len() as u32;
        let span = Span::new(start, start + name.len() as u32);
        return Some(Ident { symbol: build.tree.symbols.intern(name), span });
    }
    // Either way it is the last of the first run of names, once templates and qualifiers are gone.
    let (mut name, mut depth) = (None, 0u32);
    for &Lexeme { token, span } in &lexemes[skip_attributes(lexemes, 0)..] {
        let is_layout = |name: Ident| build.tree.symbols.text(name.symbol) == "layout";
        match token {
            Token::Enable | Token::Requires | Token::Diagnostic | Token::ConstAssert => {
                return None;
            }
            Token::OpenParen if name.is_none_or(is_layout) => (name, depth) = (None, depth + 1),
            Token::OpenBracket if name.is_none() => depth += 1,
            Token::TemplateStart => depth += 1,
            Token::TemplateEnd | Token::CloseParen | Token::CloseBracket if depth > 0 => depth -= 1,
            _ if depth > 0 => {}
            Token::Name(symbol) => name = Some(Ident { symbol, span }),
            Token::OpenParen | Token::OpenBracket | Token::OpenBrace => break,
            Token::Colon | Token::Assign | Token::Semicolon => break,
            _ => {}
        }
    }
    name
}
