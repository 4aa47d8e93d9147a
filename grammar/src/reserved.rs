//! Names that a module may not use: reserved words, and those that start with `__`.

use foldhash::{HashMap, HashSet};

use crate::builder::Builder;
use crate::error::{MOST_PROBLEMS, quote};
use crate::lexer::tokenize;
use crate::token::{Lexeme, Token};
use crate::tree::{DeclarationKind, ExprKind, Tree};
use crate::{Span, Symbol, Symbols, SyntaxError, SyntaxErrorKind, one_of};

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

pub fn is_forbidden(name: &str) -> bool {
    name.starts_with("__") || is_reserved_word(name)
}

/// Reports the first use of each forbidden name, and invalidates the expressions that use one.
pub fn check_names(build: &mut Builder<'_>, lexemes: &[Lexeme]) {
    if !build.tree.symbols.has_forbidden_name() {
        return;
    }
    let mut forbidden: Vec<_> = forbidden_uses(&build.tree, lexemes).into_iter().collect();
    forbidden.sort_unstable_by_key(|(_, uses)| uses.spans[0]);
    for (symbol, uses) in forbidden.iter().take(MOST_PROBLEMS) {
        build.report(forbidden_name(&build.tree.symbols, *symbol, uses));
    }
    let spans: HashSet<u32> =
        forbidden.iter().flat_map(|(_, uses)| &uses.spans).map(|span| span.end).collect();
    if spans.is_empty() {
        return;
    }
    for declaration in &build.tree.declarations {
        for expr in &mut build.tree.exprs[declaration.exprs] {
            if matches!(expr.kind, ExprKind::Name(_) | ExprKind::Member(..))
                && spans.contains(&expr.span.end)
            {
                expr.kind = ExprKind::Invalid;
            }
        }
    }
}

#[derive(Default)]
struct ForbiddenUses {
    spans: Vec<Span>,
    is_declared: bool,
    is_more_than_called: bool,
}

fn forbidden_uses(tree: &Tree, lexemes: &[Lexeme]) -> HashMap<Symbol, ForbiddenUses> {
    use Token::*;
    let token_at = |index: usize| lexemes.get(index).map(|lexeme| lexeme.token);
    let mut found = HashMap::<_, ForbiddenUses>::default();
    let mut in_diagnostic_control = false;
    for (index, &Lexeme { token, span }) in lexemes.iter().enumerate() {
        in_diagnostic_control |= token == Diagnostic;
        in_diagnostic_control &= token != CloseParen;
        let Name(symbol) = token else { continue };
        let name = tree.symbols.text(symbol);
        // The name of a diagnostic rule is no identifier, so it may start with `__`.
        if !(if in_diagnostic_control { is_reserved_word(name) } else { is_forbidden(name) }) {
            continue;
        }
        let (before, after) = (token_at(index.wrapping_sub(1)), token_at(index + 1));
        let is_declared = after == Some(Colon) && before != Some(Case)
            || matches!(before, Some(Let | Var | Const | Override | Alias | Fn | Struct))
            || before == Some(TemplateEnd);
        // In text that did not parse, the word is likely the cause, and is explained already.
        let user = tree.declarations.partition_point(|user| user.span.end <= span.start);
        let is_explained = tree.declarations.get(user).is_some_and(|user| {
            user.span.contains(span) && matches!(user.kind, DeclarationKind::Invalid(_))
        });
        if before != Some(At) && !is_explained && !tree.has_mistake_at(span) {
            let uses = found.entry(symbol).or_default();
            uses.spans.push(span);
            uses.is_declared |= is_declared;
            uses.is_more_than_called |= after != Some(OpenParen) || is_declared;
        }
    }
    // What to write for GLSL's `mod` depends on types, so the resolver reports it.
    found.retain(|&symbol, uses| uses.is_more_than_called || tree.symbols.text(symbol) != "mod");
    found
}

fn forbidden_name(symbols: &Symbols, symbol: Symbol, uses: &ForbiddenUses) -> SyntaxError {
    let name = symbols.text(symbol);
    let (message, mut renamed) = match name.starts_with("__") {
        true => {
            let message = format!("{} starts with `__`, which no name may do", quote(name));
            (message, name.trim_start_matches('_').to_owned())
        }
        false => (format!("`{name}` is a reserved word"), format!("{name}_")),
    };
    let error = SyntaxError::new(SyntaxErrorKind::ReservedWord, uses.spans[0], message);
    let is_free = |name: &str| is_identifier(name) && symbols.iter().all(|(_, it)| it != name);
    if !is_free(&renamed) {
        renamed.push('1');
    }
    if !uses.is_declared || !is_free(&renamed) {
        return error;
    }
    let error = error.help(format!("rename it, as to {}", quote(&renamed)));
    uses.spans.iter().fold(error, |error, &span| error.edit(span, &*renamed))
}

/// The token that is the whole of `text`.
fn sole_token(text: &str) -> Option<Token> {
    match tokenize(text, 0, false, &mut Symbols::default())[..] {
        [Lexeme { token, span }] if span.range() == (0..text.len()) => Some(token),
        _ => None,
    }
}

/// Whether `text` can name a declaration.
pub fn is_identifier(text: &str) -> bool {
    matches!(sole_token(text), Some(Token::Name(_))) && !is_forbidden(text)
}

/// Whether `text` is `true`, `false` or a number, which may have a minus sign.
pub fn is_literal(text: &str) -> bool {
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    sole_token(unsigned) == Some(Token::Number) || matches!(text, "true" | "false")
}
