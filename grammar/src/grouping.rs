//! How operators group, and where WGSL wants parentheses that other languages do without.

use crate::tree::{ExprId, ExprKind, Tree};
use crate::{BinaryOp, Span};

/// An order of operators. These agree wherever WGSL has an order of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Precedence {
    /// Also that of GLSL, HLSL and naga: `a & b == c` is `a & (b == c)`.
    C,
    /// `a & b == c` is `(a & b) == c`.
    Rust,
}

impl Precedence {
    /// The higher, the more tightly `op` binds.
    pub(crate) const fn of(self, op: BinaryOp) -> u8 {
        use BinaryOp::*;
        match (op, self) {
            (Multiply | Divide | Remainder, _) => 11,
            (Add | Subtract, _) => 10,
            (ShiftLeft | ShiftRight, _) => 9,
            (Less | LessEqual | Greater | GreaterEqual, Self::C) => 8,
            (Equal | NotEqual, Self::C) => 7,
            (And, _) => 6,
            (Xor, _) => 5,
            (Or, _) => 4,
            (Equal | NotEqual | Less | LessEqual | Greater | GreaterEqual, Self::Rust) => 3,
            (LogicalAnd, _) => 2,
            (LogicalOr, _) => 1,
        }
    }
}

/// Whether an operand of `outer` may be an `inner` operation without parentheses.
pub(crate) fn may_nest(outer: BinaryOp, inner: BinaryOp) -> bool {
    if inner.is_arithmetic() {
        !outer.is_bitwise() && !outer.is_shift()
    } else if inner.is_shift() {
        outer.is_comparison() || outer.short_circuits()
    } else if inner.is_comparison() {
        outer.short_circuits()
    } else {
        outer == inner
    }
}

/// An `inner` operation that needs parentheses to be an operand of `outer`.
#[derive(Clone, Copy, Debug)]
pub struct BareOperand {
    pub span: Span,
    pub inner: BinaryOp,
    pub outer: BinaryOp,
}

/// What needs parentheses in a chain of operators, for it to group by `precedence`.
pub fn bare_operands(tree: &Tree, chain: ExprId, precedence: Precedence) -> Vec<BareOperand> {
    let mut bare = Vec::new();
    // Left operands, each with its own operator if it has one, and then the one that it waits at.
    let mut waiting: Vec<(Span, Option<BinaryOp>, BinaryOp)> = Vec::new();
    for (operand, next) in flatten(tree, chain) {
        let floor = next.map_or(0, |op| precedence.of(op));
        let mut right = (tree.span(operand), None);
        while let Some((span, inner, outer)) = waiting.pop_if(|it| precedence.of(it.2) >= floor) {
            for (span, inner) in [(span, inner), right] {
                let inner = inner.filter(|&inner| !may_nest(outer, inner));
                bare.extend(inner.map(|inner| BareOperand { span, inner, outer }));
            }
            right = (span.to(right.0), Some(outer));
        }
        waiting.extend(next.map(|op| (right.0, right.1, op)));
    }
    bare
}

/// The operands of a chain as they are written, each with the operator after it.
pub fn flatten(tree: &Tree, chain: ExprId) -> Vec<(ExprId, Option<BinaryOp>)> {
    let (mut operands, mut pending) = (Vec::new(), vec![(chain, None)]);
    while let Some((id, next)) = pending.pop() {
        match tree.exprs[id].kind {
            ExprKind::Binary(op, left, right) => pending.extend([(right, next), (left, Some(op))]),
            _ => operands.push((id, next)),
        }
    }
    operands
}
