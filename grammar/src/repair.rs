//! Replaces a statement that does not parse with one that does, so that the rest of its function
//! can still be checked.
//!
//! ```wgsl
//! float x = 1, y = 2;
//! if x = y { ... }
//! // becomes, with `¿` for `Token::Mistake`,
//! _ = ¿; let x = ¿; let y = ¿;
//! if ¿ { ... }
//! ```
//!
//! Where a statement ends and what it declares are guesses. They only decide how many errors are
//! reported.

use std::ops::Range;

use crate::recovery::skip_attributes;
use crate::token::Token::*;
use crate::token::{Lexeme, Token};
use crate::{Span, SyntaxError, is_line_break};

pub struct Repair {
    /// The text that is left out.
    pub span: Span,
    /// The index of the statement's first token.
    pub start: usize,
    /// The index of the first token after those that were put in.
    pub resumes: usize,
    /// Whether the statement was cut at the end of a line, and the next line may be its rest.
    pub may_continue: bool,
}

/// Replaces what holds the token at `position`, if that is a statement of a function whose braces
/// match. The parser refused that token with `error`, and `expected` others.
pub fn replace_statement(
    source: &str,
    lexemes: &mut Vec<Lexeme>,
    position: usize,
    error: &SyntaxError,
    expected: &[&str],
) -> Option<Repair> {
    let body = function_body(lexemes).filter(|body| (body.start..=body.end).contains(&position))?;
    // Which lines a preprocessor would have kept is anyone's guess.
    if lexemes[body].iter().any(|lexeme| lexeme.token == Preprocessor) {
        return None;
    }
    let broken = BrokenFunction { source, lexemes, position };
    let start = broken.statement_start(position);
    let keyword = skip_attributes(lexemes, start);
    let is_in_case_list = expected.contains(&"case");
    let lacks_semicolon =
        matches!(&error.edits[..], [(at, text)] if text == ";" && at.start == at.end);

    let (replaced, stand_in) = match lexemes[keyword].token {
        _ if is_in_case_list => broken.enclosing_statement(start)?,
        Case | Default if position > keyword => broken.enclosing_statement(start)?,
        If | Else | While | Switch | For if position > keyword => broken.header(keyword)?,
        _ if lacks_semicolon => {
            let end = lexemes.iter().rposition(|lexeme| lexeme.span.end == error.span.start)? + 1;
            broken.whole_statement(start..end)?
        }
        _ => broken.whole_statement(start..broken.statement_end(start))?,
    };
    let span = lexemes[replaced.start].span.to(lexemes[replaced.end - 1].span);
    let may_continue = lacks_semicolon && !starts_statement(lexemes[replaced.end].token);
    let resumes = replaced.start + stand_in.len();
    lexemes.splice(replaced, stand_in);
    Some(Repair { span, start, resumes, may_continue })
}

/// The tokens between the braces of a function, if all its braces match.
fn function_body(lexemes: &[Lexeme]) -> Option<Range<usize>> {
    let open = lexemes.iter().position(|lexeme| lexeme.token == OpenBrace)?;
    let close = closing_brace(lexemes, open)?;
    let is_function = lexemes[skip_attributes(lexemes, 0)].token == Fn;
    (is_function && close + 1 == lexemes.len()).then_some(open + 1..close)
}

fn closing_brace(lexemes: &[Lexeme], open: usize) -> Option<usize> {
    let mut depth = 0;
    (open..lexemes.len()).find(|&index| {
        depth += brace_step(lexemes[index].token);
        depth == 0
    })
}

fn brace_step(token: Token) -> i32 {
    i32::from(token == OpenBrace) - i32::from(token == CloseBrace)
}

fn bracket_step(token: Token) -> i32 {
    match token {
        OpenParen | OpenBracket | OpenBrace | TemplateStart => 1,
        CloseParen | CloseBracket | CloseBrace | TemplateEnd => -1,
        _ => 0,
    }
}

fn starts_statement(token: Token) -> bool {
    matches!(
        token,
        Let | Var | Const | If | For | While | Loop | Switch | Return | Break | Continue | Discard
    )
}

/// Some tokens, and those that are to stand in for them.
type Substitution = (Range<usize>, Vec<Lexeme>);

/// A function's last token is a `}` that matches its first `{`, and `position` is between them.
struct BrokenFunction<'a> {
    source: &'a str,
    lexemes: &'a [Lexeme],
    position: usize,
}

impl BrokenFunction<'_> {
    fn token(&self, index: usize) -> Token {
        self.lexemes.get(index).map_or(CloseBrace, |lexeme| lexeme.token)
    }

    fn text(&self, index: usize) -> &str {
        &self.source[self.lexemes[index].span.range()]
    }

    fn starts_line(&self, index: usize) -> bool {
        let gap =
            self.lexemes[index - 1].span.end as usize..self.lexemes[index].span.start as usize;
        self.source.get(gap).is_some_and(|gap| gap.contains(is_line_break))
    }

    /// The parser has accepted all before `index`, so only the header of a `for` has `;` within it.
    fn statement_start(&self, index: usize) -> usize {
        let after_last = |end: usize, ends: &[Token]| {
            self.lexemes[..end]
                .iter()
                .rposition(|it| ends.contains(&it.token))
                .map_or(0, |at| at + 1)
        };
        let run = after_last(index, &[OpenBrace, CloseBrace]);
        let header = (run..index).find(|&at| self.token(at) == For);
        after_last(header.unwrap_or(index), &[Semicolon, OpenBrace, CloseBrace])
    }

    fn statement_end(&self, start: usize) -> usize {
        let (mut index, mut has_held_semicolon) = (self.position, false);
        loop {
            index = match self.token(index) {
                CloseBrace => return index,
                Semicolon => match self.closer_on_line(start, index) {
                    Some(close) if !has_held_semicolon => {
                        has_held_semicolon = true;
                        close + 1
                    }
                    _ => return index + 1,
                },
                OpenBrace => {
                    let next = closing_brace(self.lexemes, index).unwrap_or(index) + 1;
                    let goes_on = match self.token(next) {
                        While => self.text(start) == "do",
                        Name(_) => matches!(self.text(next), "elif" | "elseif" | "elsif"),
                        Else | Semicolon | Comma | CloseParen | Dot | Operator(_) => true,
                        _ => false,
                    };
                    if !goes_on {
                        return next;
                    }
                    next + usize::from(self.token(next) == While)
                }
                token if index > start && starts_statement(token) && self.starts_line(index) => {
                    return index;
                }
                _ => index + 1,
            };
        }
    }

    /// If brackets that opened since `start` hold the `;` at `index`, as in Rust's `[f32; 4]`: the
    /// token on its line that closes them.
    fn closer_on_line(&self, start: usize, index: usize) -> Option<usize> {
        let mut depth: i32 = (start..index).map(|at| bracket_step(self.token(at))).sum();
        let is_open = depth > 0;
        let mut rest = (index + 1..)
            .take_while(|&at| is_open && brace_step(self.token(at)) == 0 && !self.starts_line(at));
        rest.find(|&at| {
            depth += bracket_step(self.token(at));
            depth == 0
        })
    }

    fn whole_statement(&self, range: Range<usize>) -> Option<Substitution> {
        let first = self.lexemes[range.clone()].first()?.span;
        let mut stand_in = at(first, &[Underscore, Assign, Mistake, Semicolon]);
        stand_in.extend(self.declared_names(range.clone()).into_iter().flat_map(declaration));
        Some((range, stand_in))
    }

    /// The statement whose braces `index` is directly within.
    fn enclosing_statement(&self, index: usize) -> Option<Substitution> {
        let mut depth = 0;
        let open = (0..index).rfind(|&at| {
            depth += brace_step(self.token(at));
            depth > 0
        })?;
        let (start, close) = (self.statement_start(open), closing_brace(self.lexemes, open)?);
        let stand_in = at(self.lexemes[start].span, &[Underscore, Assign, Mistake, Semicolon]);
        (start > 0).then_some((start..close + 1, stand_in))
    }

    /// What is between a keyword and its block. A body that has no braces goes with it.
    fn header(&self, keyword: usize) -> Option<Substitution> {
        let (word, span) = (self.token(keyword), self.lexemes[keyword].span);
        let is_bare_for = word == For && self.token(keyword + 1) != OpenParen;
        let mut depth = 0;
        let end = (keyword..self.lexemes.len()).find(|&index| {
            let token = self.token(index);
            let ends_clause = is_bare_for || word == For && depth > 0;
            depth += bracket_step(token);
            brace_step(token) != 0 || token == Semicolon && !ends_clause
        })?;
        let mut stand_in = match word {
            For => at(span, &[While, Mistake]),
            Else if self.token(keyword + 1) != If && self.token(end) != OpenBrace => {
                at(span, &[Else])
            }
            Else => at(span, &[Else, If, Mistake]),
            _ => at(span, &[word, Mistake]),
        };
        if self.token(end) != OpenBrace {
            stand_in.extend(at(span, &[OpenBrace, CloseBrace]));
            return Some((keyword..end + usize::from(self.token(end) == Semicolon), stand_in));
        }
        stand_in.extend(at(span, &[OpenBrace]));
        if word == For {
            let first = keyword + 1 + usize::from(!is_bare_for);
            let clause = first..(first..end).find(|&at| self.token(at) == Semicolon).unwrap_or(end);
            let mut names = self.declared_names(clause);
            // As in `for i in 0..n`.
            if first + 1 < end && matches!(self.text(first + 1), "in" | "of") {
                names = vec![self.lexemes[first]];
                names.retain(|name| matches!(name.token, Name(_)));
            }
            stand_in.extend(names.into_iter().flat_map(declaration));
        }
        Some((keyword..end + 1, stand_in))
    }

    /// What a broken statement was meant to declare, in WGSL's syntax, C's or Rust's.
    fn declared_names(&self, range: Range<usize>) -> Vec<Lexeme> {
        let is_name = |index| matches!(self.token(index), Name(_));
        let mut names: Vec<Lexeme> = Vec::new();
        let (mut depth, mut is_declaration, mut is_in_names) = (0, false, true);
        // The depth at which names are listed: within the parentheses of `let (a, b)`.
        let mut level = 0;
        let (mut candidate, mut previous) = (None, Semicolon);
        for index in range.filter(|&index| self.token(index) != Invalid) {
            let token = self.token(index);
            match token {
                _ if depth > level => {}
                Let | Var | Const | Override | Fn | Struct | Alias => {
                    (is_declaration, is_in_names) = (true, true)
                }
                OpenParen if matches!(previous, Let | Var) => level += 1,
                Name(_) if is_in_names => {
                    is_declaration |= matches!(previous, Name(_) | TemplateEnd);
                    candidate = Some(self.lexemes[index]);
                    // After a keyword the name comes first, whatever follows it.
                    if matches!(previous, Let | Var) && self.text(index) != "mut" {
                        names.extend(candidate.take());
                    }
                }
                Colon if is_in_names => (is_declaration, is_in_names) = (true, false),
                Comma if is_declaration && is_name(index + 1) => {
                    names.extend(candidate.take());
                    is_in_names = true;
                }
                TemplateStart | Ampersand | Star => {}
                _ => is_in_names = false,
            }
            depth += bracket_step(token);
            level = level.min(depth);
            previous = token;
        }
        names.extend(candidate.filter(|_| is_declaration));
        names
    }
}

fn at(span: Span, tokens: &[Token]) -> Vec<Lexeme> {
    tokens.iter().map(|&token| Lexeme { token, span }).collect()
}

fn declaration(name: Lexeme) -> Vec<Lexeme> {
    // Only the first stand-in may start where the statement did: WESL's conditions go by that.
    let mut tokens = at(name.span, &[Let, name.token, Assign, Mistake, Semicolon]);
    tokens[0].span.start += 1;
    tokens
}
