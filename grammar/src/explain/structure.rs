//! Slips in WGSL itself: something missing, unclosed or out of place.

use super::{Explainer, Failure};
use crate::token::{Lexeme, Token};
use crate::{BinaryOp, Span, SyntaxError, SyntaxErrorKind, is_line_break};

pub const EXPLAINERS: &[Explainer] = &[
    keyword_as_name,
    out_of_place,
    missing_semicolon,
    unclosed_template,
    accidental_template,
    unclosed_bracket,
];

fn error(span: Span, message: impl Into<String>) -> SyntaxError {
    SyntaxError::new(SyntaxErrorKind::UnexpectedToken, span, message)
}

fn keyword_as_name(failure: &Failure<'_>) -> Option<SyntaxError> {
    let word = failure.text(0);
    let wants_name = failure.expects("name") && !failure.expects("(") && !failure.is(-1, Token::At);
    let is_used = matches!(failure.text(1), ":" | "=" | "(" | ";" | "{");
    (wants_name && is_used && word.starts_with(char::is_alphabetic)).then(|| {
        let message = format!("`{word}` is a keyword, and cannot be a name");
        SyntaxError::new(SyntaxErrorKind::ReservedWord, failure.span(0), message)
    })
}

fn out_of_place(failure: &Failure<'_>) -> Option<SyntaxError> {
    use Token::*;
    let span = failure.span(0);
    let at_statement = failure.expects("return");
    let statement_has = |token| failure.statement().iter().any(|lexeme| lexeme.token == token);
    Some(match failure.token(0)? {
        Else if failure.is(-1, Semicolon) && failure.is(-2, CloseBrace) => {
            error(failure.span(-1), "this `;` ends the `if` before its `else`")
                .help("remove it")
                .replacement("")
        }
        Else if at_statement => error(span, "this `else` follows no `if`"),
        Case | Default if at_statement => error(span, "a case belongs directly in a `switch`"),
        Continuing if at_statement => error(span, "`continuing` belongs at the end of a `loop`"),
        If if failure.is(-1, Break) => {
            error(failure.span(-1).to(span), "`break if` belongs at the end of `continuing`")
                .help("elsewhere, write `if condition { break; }`")
        }
        Alias if at_statement => error(span, "an alias must be declared at module scope"),
        Fn | Struct if at_statement && failure.position < failure.lexemes.len() => {
            error(span, "functions and structures must be declared at module scope")
        }
        Name(_) | If | For | While | Loop | Switch | Return
            if failure.expects("fn") && failure.is(-1, CloseBrace) | failure.is(-1, Semicolon) =>
        {
            error(span, "this statement is outside any function")
                .help("an extra `}` or a missing `{` above it ends the function early")
        }
        Enable | Requires | Diagnostic if at_statement => {
            let message = "directives must come before everything else in the module";
            SyntaxError::new(SyntaxErrorKind::MisplacedDirective, span, message)
        }
        Comma if failure.expects(";") && (statement_has(Var) || statement_has(Let)) => {
            error(span, "a declaration names one variable").help("declare each one by itself")
        }
        CloseBrace if failure.expects("fn") => error(span, "this `}` closes nothing"),
        CloseBrace if failure.is(-1, OpenBrace) && failure.lexemes[0].token == Struct => {
            error(span, "a structure needs at least one member")
        }
        Assign | CompoundAssign(_) if failure.follows_expression() && !failure.expects(";") => {
            error(span, "an assignment is a statement, and has no value")
                .help("to compare two values, write `==`")
        }
        Semicolon if failure.expects("=") && (statement_has(Let) || statement_has(Const)) => {
            error(span, "this declaration needs a value")
                .help("add `= value`, or declare it with `var` to assign it later")
        }
        _ if failure.expects("while") && !at_statement => {
            failure.unexpected_instead_of("`{`, `if`, `switch` or a loop after an attribute")
        }
        _ if failure.expected == ["}"] => failure.unexpected().help(
            "`continuing` comes last in its `loop`, and `break if` comes last in `continuing`",
        ),
        _ => return None,
    })
}

/// The statement was complete at the end of its line, or before a `}`.
fn missing_semicolon(failure: &Failure<'_>) -> Option<SyntaxError> {
    // Without its `;`, a decrement is lexed as two minus signs.
    if failure.expects("--") && failure.is(0, Token::Minus) && failure.is(1, Token::Minus) {
        return Some(semicolon_needed(failure.span(1).end));
    }
    let end = failure.lexeme(-1)?.span.end;
    let gap = &failure.source[Span::new(end, failure.span(0).start).range()];
    let ends_line = failure.found.is_none() || gap.contains(is_line_break);
    let is_complete = failure.expects(";") && !failure.expects("return") && !failure.expects("fn");
    (is_complete && (ends_line || failure.is(0, Token::CloseBrace))).then(|| semicolon_needed(end))
}

fn semicolon_needed(offset: u32) -> SyntaxError {
    error(Span::new(offset, offset), "expected `;` at the end of this statement").replacement(";")
}

/// A `<` after a type found no `>`, so the lexer took it for a comparison.
fn unclosed_template(failure: &Failure<'_>) -> Option<SyntaxError> {
    (failure.is(0, Token::Operator(BinaryOp::Less)) && failure.expects("<"))
        .then(|| error(failure.span(0), "this `<` is never closed").help("end the list with `>`"))
}

/// In `f(a < b, c > d)`, the two comparisons are read as the template list of `a`.
fn accidental_template(failure: &Failure<'_>) -> Option<SyntaxError> {
    let is_operand = failure.is_name(0) || failure.is(0, Token::Number);
    if !(failure.is(-1, Token::TemplateEnd) && failure.follows_expression() && is_operand) {
        return None;
    }
    let opener = failure.statement().iter().rfind(|lexeme| lexeme.token == Token::TemplateStart)?;
    let error = failure.unexpected();
    Some(
        error
            .related(opener.span.to(failure.span(-1)), "this is read as a template list")
            .help("if these are comparisons, put each in parentheses"),
    )
}

fn unclosed_bracket(failure: &Failure<'_>) -> Option<SyntaxError> {
    use Token::*;
    let mut open = Vec::new();
    // The first `{` whose `}` is indented less than it is: the likeliest to lack one of its own.
    let mut misaligned = None;
    for &lexeme in &failure.lexemes[..failure.position] {
        match lexeme.token {
            OpenParen | OpenBracket | OpenBrace => open.push(lexeme),
            CloseParen | CloseBracket => drop(open.pop()),
            CloseBrace => {
                let opener = open.pop()?;
                if indentation(failure.source, lexeme) < indentation(failure.source, opener) {
                    misaligned.get_or_insert(opener);
                }
            }
            _ => {}
        }
    }
    let innermost = open.pop()?;
    let (opener, closer) = match innermost.token {
        OpenParen => (innermost, ")"),
        OpenBracket => (innermost, "]"),
        _ => (misaligned.unwrap_or(innermost), "}"),
    };
    let gives_up = failure.position == failure.lexemes.len()
        || closer != "}"
            && matches!(
                failure.token(0),
                Some(Semicolon | OpenBrace | CloseBrace | CloseParen | CloseBracket | Arrow | Fn)
            );
    if !gives_up || !failure.expects(closer) {
        return None;
    }
    let label = format!("this `{}` is not closed", &failure.source[opener.span.range()]);
    Some(failure.unexpected_instead_of(&format!("`{closer}`")).related(opener.span, label))
}

/// The blanks at the start of a token's line. Very long lines are not searched to their start.
fn indentation(source: &str, lexeme: Lexeme) -> usize {
    let before = source.as_bytes()[..lexeme.span.start as usize].iter().rev().take(200);
    let line = before.take_while(|&&byte| byte != b'\n');
    line.fold(0, |blanks, byte| if byte.is_ascii_whitespace() { blanks + 1 } else { 0 })
}
