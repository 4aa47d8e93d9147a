//! Tests of the whole crate, through [`parse`](crate::parse).

mod errors;
mod literals;
mod shapes;
mod words;

use crate::tree::{DeclarationKind, ExprId, ExprKind, Tree, Variable};
use crate::{SyntaxError, parse};

fn parse_valid(source: &str) -> Tree {
    let (tree, errors) = parse(source);
    assert_eq!(errors, [], "in {source}");
    tree
}

fn only_error(source: &str) -> SyntaxError {
    let (_, mut errors) = parse(source);
    assert_eq!(errors.len(), 1, "in {source}: {errors:?}");
    errors.remove(0)
}

/// The value of the first declaration.
fn initializer(tree: &Tree) -> ExprId {
    match tree.declarations[0].kind {
        DeclarationKind::Variable(Variable { initializer: Some(value), .. }) => value,
        other => panic!("not a value: {other:?}"),
    }
}

fn initializer_kind(tree: &Tree) -> ExprKind {
    tree.exprs[initializer(tree)].kind
}
