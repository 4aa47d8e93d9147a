//! Names that a module may not use: reserved words, and those that start with `__`.

use foldhash::HashSet;
use logos::Logos;

use crate::builder::Builder;
use crate::error::quote;
use crate::lexer::tokenize;
use crate::token::{Lexeme, Token};
use crate::tree::{Declaration, DeclarationKind};
use crate::{Span, Symbols, SyntaxError, SyntaxErrorKind, one_of};

/// Whether the specification reserves `name` for future use.
pub fn is_reserved_word(name: &str) -> bool {
    one_of! { name;
        NULL Self abstract active alignas alignof as asm asm_fragment async attribute auto await
        become cast catch class co_await co_return co_yield coherent column_major common compile
        compile_fragment concept const_cast consteval constexpr constinit crate debugger decltype
        delete demote demote_to_helper do dynamic_cast enum explicit export extends extern external
        fallthrough filter final finally friend from fxgroup get goto groupshared highp impl
        implements import inline instanceof interface layout lowp macro macro_rules match mediump
        meta mod module move mut mutable namespace new nil noexcept noinline nointerpolation
        non_coherent noncoherent noperspective null nullptr of operator package packoffset partition
        pass patch pixelfragment precise precision premerge priv protected pub public readonly ref
        regardless register reinterpret_cast require resource restrict self set shared sizeof smooth
        snorm static static_assert static_cast std subroutine super target template this
        thread_local throw trait try type typedef typeid typename typeof union unless unorm unsafe
        unsized use using varying virtual volatile wgsl where with writeonly yield
    }
}

fn is_forbidden(name: &str) -> bool {
    name.starts_with("__") || is_reserved_word(name)
}

/// Reports the first use of each forbidden name, and invalidates the declarations that use one.
pub fn check_names(build: &mut Builder<'_>, lexemes: &[Lexeme]) {
    let symbols = &build.tree.symbols;
    // Other files may have brought many more symbols than this one has tokens.
    if symbols.count() <= lexemes.len() && !symbols.iter().any(|(_, name)| is_forbidden(name)) {
        return;
    }
    let mut reported = HashSet::default();
    let declarations = build.tree.declarations.clone();
    let mut in_diagnostic_control = false;
    for (index, &Lexeme { token, span }) in lexemes.iter().enumerate() {
        // `@coherent` and `@volatile` are attributes.
        if index > 0 && lexemes[index - 1].token == Token::At {
            continue;
        }
        in_diagnostic_control |= token == Token::Diagnostic;
        in_diagnostic_control &= token != Token::CloseParen;
        let Token::Name(symbol) = token else { continue };
        let name = build.tree.symbols.text(symbol);
        // The name of a diagnostic rule is no identifier, so it may start with `__`.
        if !(if in_diagnostic_control { is_reserved_word(name) } else { is_forbidden(name) }) {
            continue;
        }
        let index = declarations.partition_point(|declaration| declaration.span.end <= span.start);
        if let Some(user) = declarations.get(index).filter(|user| user.span.contains(span)) {
            // In text that did not parse, the word is likely the cause, and is explained already.
            if matches!(user.kind, DeclarationKind::Invalid(_)) {
                continue;
            }
            build.tree.declarations[index] = Declaration::invalid(user.kind.name(), user.span);
        }
        if reported.insert(symbol) {
            build.report(forbidden_name(name, span));
        }
    }
}

fn forbidden_name(name: &str, span: Span) -> SyntaxError {
    let error = |message| SyntaxError::new(SyntaxErrorKind::ReservedWord, span, message);
    if name.starts_with("__") {
        return error(format!("{} starts with `__`, which no name may do", quote(name)));
    }
    let error = error(format!("`{name}` is a reserved word"));
    match name {
        "mod" => error.help("GLSL's `mod(x, y)` is `x - y * floor(x / y)`; `x % y` truncates"),
        _ => error.replacement(format!("{name}_")),
    }
}

/// Whether `text` can name a declaration.
pub fn is_identifier(text: &str) -> bool {
    let lexemes = tokenize(text, 0, false, &mut Symbols::default());
    matches!(lexemes[..], [Lexeme { token: Token::Name(_), span }] if span.range() == (0..text.len()))
        && !is_forbidden(text)
}

/// Whether `text` is `true`, `false` or a number, which may have a minus sign.
pub fn is_literal(text: &str) -> bool {
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let first = Token::lexer(unsigned).spanned().next();
    first == Some((Ok(Token::Number), 0..unsigned.len())) || matches!(text, "true" | "false")
}
