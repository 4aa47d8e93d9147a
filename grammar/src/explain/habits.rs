//! Syntax that people bring from GLSL, HLSL, Rust and early WGSL, and the WGSL way to say each.

use super::{Explainer, Failure};
use crate::token::Token;
use crate::{BinaryOp, Span, SyntaxError, SyntaxErrorKind, foreign_type};

pub const EXPLAINERS: &[Explainer] = &[
    preprocessor,
    wesl,
    conditional_operator,
    let_mut,
    foreign_keyword,
    cast,
    type_first,
    templated_type_first,
    word_operator,
    increment,
    square_brackets,
    foreign_punctuation,
    missing_braces,
];

const TYPE_FIRST: &str = "in WGSL, the type comes after the name";

fn habit(span: Span, message: impl Into<String>, help: impl Into<String>) -> SyntaxError {
    SyntaxError::new(SyntaxErrorKind::ForeignSyntax, span, message).help(help)
}

fn preprocessor(failure: &Failure<'_>) -> Option<SyntaxError> {
    if !failure.is(0, Token::Preprocessor) {
        return None;
    }
    if let Some((message, help)) = crate::foreign_directive(failure.text(0)) {
        return Some(habit(failure.span(0), message, help));
    }
    let before = failure.source[..failure.span(0).start as usize].trim_end_matches([' ', '\t']);
    if !(before.is_empty() || before.ends_with(crate::is_line_break) || before.ends_with("*/")) {
        let help =
            "with `--preprocess`, a directive starts its line, and a macro's name has no `#`";
        return Some(habit(failure.span(0), "WGSL has no `#`", help));
    }
    let word = failure.text(0)[1..].trim_start().split(|it: char| !it.is_alphanumeric()).next();
    let help = match word.unwrap_or("") {
        "define" => "without it, declare a constant, `const NAME = value;`",
        "if" | "ifdef" | "ifndef" | "elif" | "else" | "endif" => "without it, use WESL's `@if`",
        "include" | "import" => "without it, use WESL's `import` or `--prepend`",
        _ => "a comment starts with `//`, and an attribute with `@`",
    };
    let message = "WGSL has no preprocessor, so a `#` line needs `--preprocess`";
    Some(habit(failure.span(0), message, help))
}

/// WESL's syntax, in a file that is read as WGSL.
fn wesl(failure: &Failure<'_>) -> Option<SyntaxError> {
    const TURN_ON: &str = "it is WESL: name the file `.wesl`, or give `--wesl`";
    let is_path =
        |at| failure.text(at) == ":" && failure.text(at + 1) == ":" && failure.is_attached(at + 1);
    let (first, last) = match failure.text(0) {
        "import" if failure.expects("fn") => (0, 0),
        "if" | "else" if failure.is(-1, Token::At) => (-1, 0),
        ":" if is_path(0) => (0, 1),
        ":" if is_path(-1) => (-1, 0),
        // The colons hid the end of a template list.
        "<" if failure.expects("<") => (1..8).find(|&at| is_path(at)).map(|at| (at, at + 1))?,
        _ => return None,
    };
    let span = failure.span(first).to(failure.span(last));
    let written: String = (first..=last).map(|at| failure.text(at)).collect();
    Some(habit(span, format!("WGSL has no `{written}`"), TURN_ON))
}

fn conditional_operator(failure: &Failure<'_>) -> Option<SyntaxError> {
    let message = match failure.text(0) {
        "?" => "WGSL has no `? :` operator",
        "if" if failure.expects_expression() && !failure.expects(";") => "`if` has no value",
        _ => return None,
    };
    let help = "write `select(if_false, if_true, condition)`, which evaluates both values";
    Some(habit(failure.span(0), message, help))
}

fn let_mut(failure: &Failure<'_>) -> Option<SyntaxError> {
    (matches!(failure.text(-2), "let" | "var") && failure.text(-1) == "mut").then(|| {
        let span = failure.span(-2).to(failure.span(-1));
        habit(span, "WGSL has no `mut`", "declare a variable that changes with `var`")
            .replacement("var")
    })
}

/// A statement or a declaration starts with another language's keyword.
fn foreign_keyword(failure: &Failure<'_>) -> Option<SyntaxError> {
    let start = failure.statement_start();
    let word = failure.text(start);
    let is_declared = start == 0 && !failure.expects("fn") || failure.is(start + 1, Token::Assign);
    if is_declared || failure.is(start + 1, Token::Colon) {
        return None;
    }
    let help = match word {
        "do" => "write `loop { ... continuing { break if !condition; } }`",
        "elif" | "elseif" | "elsif" => {
            let message = format!("WGSL has no `{word}` keyword");
            return Some(
                habit(failure.span(start), message, "write `else if`").replacement("else if"),
            );
        }
        "fallthrough" => "cases never fall through; list several in one, as in `case 1, 2 { ... }`",
        "goto" => "use `break`, `continue` or `return`",
        "match" => "write `switch value { case 1 { ... } default { ... } }`",
        "type" | "typedef" | "using" => "write `alias Name = Type;`",
        "static_assert" => "write `const_assert condition;`",
        "func" | "function" | "def" => "a function starts with `fn`",
        "class" => "declare a `struct`, and functions beside it",
        "enum" => "declare a `const` for each value",
        "pub" | "export" | "inline" => "every declaration is visible in the whole module",
        "precision" => "choose between the types `f32` and `f16` instead",
        "static" => "write `const` for a constant, or `var<private>` for a variable",
        "shared" | "groupshared" => "write `var<workgroup> name: Type;`",
        "uniform" | "cbuffer" => "write `@group(0) @binding(0) var<uniform> name: Type;`",
        "layout" => "use attributes: `@location`, `@group`, `@binding` or `@workgroup_size`",
        "varying" | "attribute" => "an entry point's parameters and result take `@location(n)`",
        _ => return None,
    };
    Some(habit(failure.span(start), format!("WGSL has no `{word}` keyword"), help))
}

fn cast(failure: &Failure<'_>) -> Option<SyntaxError> {
    let is_operand = failure.is_name(0) || failure.is(0, Token::Number);
    let (span, ty) = if failure.text(0) == "as" && failure.is_name(1) {
        (failure.span(0).to(failure.span(1)), wgsl_type(failure.text(1)))
    } else if is_operand && failure.is(-3, Token::OpenParen) && failure.is(-1, Token::CloseParen) {
        (failure.span(-3).to(failure.span(-1)), Some(wgsl_type(failure.text(-2))?))
    } else {
        return None;
    };
    let help = format!("call the type, as in `{}(value)`", ty.as_deref().unwrap_or("f32"));
    Some(habit(span, "WGSL has no cast operator", help))
}

/// `float x`, as a variable, a constant, a function, a parameter or a member.
fn type_first(failure: &Failure<'_>) -> Option<SyntaxError> {
    let name = if failure.expects("fn") { 1 } else { 0 };
    if !failure.is_name(name - 1) || !failure.is_name(name) {
        return None;
    }
    let before = failure.text(name - 2);
    let (written, ident) = (failure.text(name - 1), failure.text(name));
    let known = wgsl_type(written);
    let ty = known.as_deref().unwrap_or(written);
    let span = failure.span(name - 1).to(failure.span(name));
    let is_plain = known.is_some() && matches!(failure.text(name + 1), "=" | ";");
    let help = if before == "const" {
        format!("write `const {ident}: {ty} = ...;`")
    } else if failure.expects(":") && !failure.expects("=") && !failure.follows_expression() {
        match written {
            "in" | "out" | "inout" => "write `name: Type`, or `name: ptr<function, Type>`".into(),
            _ => format!("write `{ident}: {ty}`"),
        }
    } else if failure.statement_start() != name - 1 {
        return None;
    } else if !failure.is(name + 1, Token::OpenParen) {
        let keyword = if failure.expects("fn") { "var<private>" } else { "var" };
        let fixed = format!("{keyword} {ident}: {ty}");
        let error = habit(span, TYPE_FIRST, format!("write `{fixed}`"));
        return Some(if is_plain { error.replacement(fixed) } else { error });
    } else if written == "void" {
        format!("write `fn {ident}(...)`")
    } else if failure.expects("fn") {
        format!("write `fn {ident}(...) -> {ty}`")
    } else {
        return None;
    };
    Some(habit(span, TYPE_FIRST, help))
}

/// `vec3<f32> x`, as a statement.
fn templated_type_first(failure: &Failure<'_>) -> Option<SyntaxError> {
    (failure.expected == ["("] && failure.is(-1, Token::TemplateEnd) && failure.is_name(0)).then(
        || {
            let ty = failure.span(failure.statement_start()).to(failure.span(-1));
            let help = format!("write `var {}: {}`", failure.text(0), &failure.source[ty.range()]);
            habit(ty.to(failure.span(0)), TYPE_FIRST, help)
        },
    )
}

fn word_operator(failure: &Failure<'_>) -> Option<SyntaxError> {
    let (word, op) = match failure.text(0) {
        word @ "and" => (word, "&&"),
        word @ "or" => (word, "||"),
        _ => return None,
    };
    let message = format!("WGSL has no `{word}` operator");
    let error = habit(failure.span(0), message, format!("write `{op}`")).replacement(op);
    failure.follows_expression().then_some(error)
}

/// WGSL's spelling of a name that is known to be a type.
fn wgsl_type(name: &str) -> Option<String> {
    foreign_type(name)
        .or_else(|| matches!(name, "f32" | "f16" | "i32" | "u32").then(|| name.into()))
}

fn increment(failure: &Failure<'_>) -> Option<SyntaxError> {
    // The lexer splits a `--` that does not end a statement.
    let split_at = |at| failure.is(at, Token::Minus) && failure.text(at + 1) == "-";
    let (first, last) = match failure.token(0)? {
        Token::PlusPlus | Token::MinusMinus => (0, 0),
        _ if split_at(0) && failure.is_attached(1) && failure.expects("return") => (0, 1),
        _ if split_at(-2) && failure.is_attached(-1) => (-2, -1),
        _ => return None,
    };
    let span = failure.span(first).to(failure.span(last));
    let op = &failure.source[span.range()];
    Some(if failure.expects("_") {
        let name = if failure.is_name(last + 1) { failure.text(last + 1) } else { "i" };
        let error =
            habit(span, format!("WGSL has no prefix `{op}`"), format!("write `{name}{op}`"));
        let is_whole = failure.is_name(last + 1) && matches!(failure.text(last + 2), ";" | ")");
        match is_whole {
            true => error.edit(span.to(failure.span(last + 1)), format!("{name}{op}")),
            false => error,
        }
    } else {
        let message = format!("`{op}` is a statement, and has no value");
        habit(span, message, format!("write `i{op};` by itself, before or after this statement"))
    })
}

fn square_brackets(failure: &Failure<'_>) -> Option<SyntaxError> {
    let (message, help) = match failure.token(0)? {
        Token::OpenBracket if failure.expects("@") => {
            ("attributes are not written in brackets", "write `@name` or `@name(arguments)`")
        }
        Token::OpenBracket | Token::OpenBrace
            if failure.expects_expression() && failure.is(-1, Token::Assign) =>
        {
            ("a list of values needs a constructor", "write `array(a, b, c)` or `Type(a, b, c)`")
        }
        Token::OpenBracket if failure.is(-1, Token::Colon) || failure.is_name(-1) => {
            ("array types are not written with brackets", "write `name: array<Type, count>`")
        }
        _ => return None,
    };
    Some(habit(failure.span(0), message, help))
}

fn foreign_punctuation(failure: &Failure<'_>) -> Option<SyntaxError> {
    let span = failure.span(0);
    let in_members = failure.expects(",") && failure.expects("}");
    Some(match failure.token(0)? {
        Token::Semicolon if in_members => {
            let error = habit(span, "members are separated by `,`", "replace each `;`");
            let members = failure.lexemes[failure.position..].iter();
            let members = members.take_while(|lexeme| lexeme.token != Token::CloseBrace);
            let ends = members.filter(|lexeme| lexeme.token == Token::Semicolon);
            ends.fold(error, |error, end| error.edit(end.span, ","))
        }
        Token::Colon if failure.expects("->") => {
            habit(span, "a result type comes after `->`", "write `fn name() -> Type`")
                .replacement(" ->")
        }
        Token::PathSeparator => {
            habit(span, "only a use of a name can have `::`", "write a plain name here")
        }
        Token::Arrow if failure.expects(".") => {
            habit(span, "WGSL has no `->` operator", "`.` reaches through a pointer")
                .replacement(".")
        }
        Token::Operator(BinaryOp::Add)
            if failure.expects_expression()
                && (failure.is_name(1)
                    || failure.is(1, Token::Number)
                    || failure.is(1, Token::OpenParen)) =>
        {
            habit(span, "WGSL has no unary `+`", "remove it").replacement("")
        }
        Token::Ampersand | Token::Star if failure.is(-1, Token::Colon) && !failure.expects("{") => {
            habit(span, "pointer types are written with `ptr`", "write `ptr<function, Type>`")
        }
        Token::OpenParen if failure.is(-2, Token::Dot) => {
            let help = "pass the value as an argument, as in `length(v)` or `arrayLength(&a)`";
            habit(failure.span(-1), "WGSL has no methods", help)
        }
        Token::OpenBrace if failure.is_name(-1) && failure.is(2, Token::Colon) => {
            let help = format!("list the values in order: `{}(a, b)`", failure.text(-1));
            habit(span, "members are not named when a structure is constructed", help)
        }
        _ if failure.is(-1, Token::For) => {
            let help = "write `for (var i = 0; i < n; i++) { ... }`";
            habit(span, "a `for` loop has three clauses in parentheses", help)
        }
        _ => return None,
    })
}

/// A lone statement where WGSL wants a block.
fn missing_braces(failure: &Failure<'_>) -> Option<SyntaxError> {
    use Token::*;
    let starts_statement = matches!(
        failure.token(0)?,
        Name(_) | Return | Break | Continue | Discard | Let | Var | If | For | While | Underscore
    );
    if !failure.expects("{") || !starts_statement || failure.expects("->") {
        return None;
    }
    let owner = failure.lexemes[..failure.position].iter().rev().find(|lexeme| {
        matches!(lexeme.token, If | Else | For | While | Loop | Case | Default | Fn | Struct)
    })?;
    if matches!(owner.token, Fn | Struct) {
        return None;
    }
    let keyword = &failure.source[owner.span.range()];
    let message = format!("the body of `{keyword}` needs braces");
    Some(habit(failure.span(0), message, "put `{` and `}` around it, even if it is one statement"))
}
