//! The way from text to tree: lexing, parsing, and parsing again with care after an error.

use std::mem::take;

use crate::builder::Builder;
use crate::driver::parse_tokens;
use crate::explain::{self, Failure};
use crate::lexer::tokenize;
use crate::token::Lexeme;
use crate::tree::{Declaration, Directive, Tree};
use crate::{Span, Symbols, SyntaxError, SyntaxErrorKind, recovery, repair, reserved};

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Each repair of a function has it parsed again. A file's repairs stop after this many tokens.
const MOST_REPARSED_TOKENS: usize = 1 << 22;

/// Parses a module. An error makes an expression or a statement
/// [`Invalid`](crate::tree::ExprKind::Invalid) where it can, and otherwise
/// [its declaration](crate::tree::DeclarationKind::Invalid). Errors are in source order.
pub fn parse(source: &str) -> (Tree, Vec<SyntaxError>) {
    let symbols = Symbols::with_capacity(source.len().min(1 << 16) / 36 + 8);
    let mut tree = Tree { symbols, ..Tree::default() };
    let File { directives, declarations, errors } =
        parse_with(&mut tree, source, 0, |build, start| {
            let lexemes = tokenize(source, start, false, &mut build.tree.symbols);
            build.tree.symbols.free_table();
            lexemes
        });
    (Tree { directives, declarations, ..tree }, errors)
}

/// What one of a module's files has at module scope.
#[derive(Debug, Default)]
pub struct File {
    pub directives: Vec<Directive>,
    pub declarations: Vec<Declaration>,
    pub errors: Vec<SyntaxError>,
}

/// Parses the file that runs from `start` to the end of `source`. Its nodes and symbols join those
/// of other files in `tree`, which must have no directives or declarations yet.
pub fn parse_file(tree: &mut Tree, source: &str, start: usize) -> File {
    parse_with(tree, source, start, |build, start| {
        tokenize(source, start, false, &mut build.tree.symbols)
    })
}

/// `lex` gives the WGSL tokens from an offset on.
pub(crate) fn parse_with(
    tree: &mut Tree,
    source: &str,
    start: usize,
    lex: impl FnOnce(&mut Builder<'_>, usize) -> Vec<Lexeme>,
) -> File {
    if let Some(error) = check_text(source, start) {
        return File { errors: vec![error], ..File::default() };
    }
    let mark =
        if source[start..].starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len_utf8() } else { 0 };
    let mut build = Builder::new(source, take(tree));
    let mut lexemes = lex(&mut build, start + mark);
    lexemes.shrink_to_fit();
    let mut errors = take(&mut build.errors);
    reserve_nodes(&mut build.tree, lexemes.len());
    if parse_tokens(&mut build, &lexemes).is_err() {
        let tree = Tree { directives: Vec::new(), declarations: Vec::new(), ..build.tree };
        build = Builder::new(source, tree);
        parse_each_declaration(&mut build, &lexemes);
    }
    if mark > 0 {
        build.report(explain::invalid_character(BYTE_ORDER_MARK, start as u32));
    }
    reserved::check_names(&mut build, &lexemes);
    if build.is_full() {
        // The rest was not read, so names that are missing from the tree may well be declared.
        build.tree.declarations.clear();
    }
    errors.append(&mut build.errors);
    errors.sort_by_key(|error| error.span);
    *tree = build.tree;
    File {
        directives: take(&mut tree.directives),
        declarations: take(&mut tree.declarations),
        errors,
    }
}

/// Makes room for the nodes that so many tokens usually give.
fn reserve_nodes(tree: &mut Tree, tokens: usize) {
    tree.exprs.reserve(tokens * 5 / 9);
    tree.expr_lists.reserve(tokens / 6);
    tree.stmts.reserve(tokens / 16);
    // A long shader has far fewer of these for its length than a short one.
    let few = tokens.min(400);
    tree.attributes.reserve(few / 20 + 2);
    tree.fields.reserve(few / 24);
    tree.blocks.reserve(few / 80 + 1);
    tree.declarations.reserve(few / 36 + 1);
}

/// Refuses text that is not worth lexing.
fn check_text(source: &str, start: usize) -> Option<SyntaxError> {
    if u32::try_from(source.len()).is_err() {
        let message = "the source is larger than 4 GiB";
        return Some(SyntaxError::new(SyntaxErrorKind::InvalidCharacter, Span::default(), message));
    }
    // Unlike a search, this has no early exit, and so is vectorised.
    let least = source.as_bytes()[start..].iter().fold(u8::MAX, |least, &byte| least.min(byte));
    let null = (least == 0).then(|| source[start..].find('\0'))??;
    Some(explain::invalid_character('\0', (start + null) as u32))
}

/// Parses the declarations one at a time, so that a mistake in one does not hide the others'.
#[cold]
fn parse_each_declaration(build: &mut Builder<'_>, mut rest: &[Lexeme]) {
    let mut allowance = MOST_REPARSED_TOKENS;
    while !rest.is_empty() && !build.is_full() {
        let written;
        (written, rest) = rest.split_at(recovery::declaration_length(build.source, rest));
        let repaired = repair_declaration(build, written, rest.first(), &mut allowance);
        if repaired.is_none_or(|lexemes| parse_tokens(build, &lexemes).is_err()) {
            let name = recovery::declared_name(build, written);
            build.invalid_declaration(name, written[0].span.to(written[written.len() - 1].span));
        }
    }
}

/// Reports the mistakes in a declaration, and gives tokens that parse, if only statements had any.
fn repair_declaration(
    build: &mut Builder<'_>,
    written: &[Lexeme],
    following: Option<&Lexeme>,
    allowance: &mut usize,
) -> Option<Vec<Lexeme>> {
    let (source, mut lexemes) = (build.source, written.to_vec());
    let mut last: Option<repair::Repair> = None;
    while let Err(impasse) = parse_tokens(&mut Builder::new(source, Tree::default()), &lexemes) {
        let (position, expected) = (impasse.position, impasse.expected());
        if last.as_ref().is_some_and(|last| position < last.resumes) {
            return None;
        }
        let error = Failure::new(source, &lexemes, position, following, &expected).explain();
        let repair = repair::replace_statement(source, &mut lexemes, position, &error, &expected);
        let is_rest_of_last = |repair: &repair::Repair| {
            last.as_ref().is_some_and(|last| last.may_continue && last.resumes == repair.start)
        };
        if !repair.as_ref().is_some_and(is_rest_of_last) {
            build.report(error);
        }
        *allowance = allowance.saturating_sub(lexemes.len());
        let repair = repair.filter(|_| *allowance > 0 && !build.is_full())?;
        while build.tree.mistakes.pop_if(|inner| inner.end > repair.span.start).is_some() {}
        build.tree.mistakes.push(repair.span);
        last = Some(repair);
    }
    Some(lexemes)
}
