//! Takes derivatives out of the operands that a target's `?:`, `&&` or `||` would skip.
//!
//! ```wgsl
//! let slope = select(0, dpdx(x), inside);
//! // becomes
//! let operand = dpdx(x);
//! let slope = select(0, operand, inside);
//! ```
//!
//! WGSL evaluates every operand of `select`, `&` and `|`. An invocation that skipped a derivative
//! would leave its neighbours without their share of it. Other transforms make these operations
//! too, so this comes as late as it can.

use std::ops::Range;

use super::toolkit::{ExprRule, ExprRules, Node, Rewriter, Term, rewrite_where};
use crate::ast::{Constructs, ExprId, ExprKind, Form, Shader};
use crate::base::BinaryOp;
use crate::builtins::Builtin;
use crate::types::Type;

/// Afterwards `&` and `|` of two `bool`s may short-circuit.
pub fn pin_collective_conditions(shader: &mut Shader) {
    pin_operands(shader, false);
}

/// Afterwards a `select` with one condition may also evaluate only the value that it takes.
pub fn pin_collective_choices(shader: &mut Shader) {
    pin_operands(shader, true);
}

fn pin_operands(shader: &mut Shader, of_select: bool) {
    shader.needs(Form::SEQUENCED).precedes(Form::TARGET_BUILTINS);
    rewrite_where(shader, &mut SkippedOperands { of_select }, |rules, shader, id| {
        shader.functions[id].constructs.contains(Constructs::COLLECTIVE | Constructs::CHOICE)
            && shader.concerns(id, rules)
    });
}

struct SkippedOperands {
    of_select: bool,
}

impl Rewriter for SkippedOperands {
    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        term.rewritten(self)
    }
}

impl ExprRules for SkippedOperands {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        Some(match node.kind {
            ExprKind::Binary(BinaryOp::And | BinaryOp::Or, _, right)
                if node.ty == Type::BOOL && may_be_collective(node, right) =>
            {
                |_, term| pin(term, 1..2)
            }
            ExprKind::Builtin(Builtin::Select, args)
                if let &[if_false, if_true, condition] = &node.exprs[args]
                    && self.of_select
                    && node.at(condition).ty.is_scalar()
                    && [if_false, if_true].into_iter().any(|it| may_be_collective(node, it)) =>
            {
                |_, term| pin(term, 0..2)
            }
            _ => return None,
        })
    }
}

/// A dead expression may be a long chain, so the search gives up early.
fn may_be_collective(Node { shader, exprs, .. }: Node, id: ExprId) -> bool {
    let mut steps_left = 0..64;
    exprs.any(id, |it| steps_left.next().is_none() || shader.is_collective(it.kind))
}

/// Evaluates beforehand those of the `skipped` operands that must run.
fn pin(term: Term, skipped: Range<usize>) -> Option<Term> {
    let mut positions = 0..;
    term.map_operands(|operand| {
        let is_skipped = positions.next().is_some_and(|position| skipped.contains(&position));
        if is_skipped && !operand.may_be_skipped() {
            term.b.let_("operand", operand)
        } else {
            operand
        }
    });
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transform::testing::check;

    #[test]
    fn only_what_could_be_skipped_moves() {
        let source = "
            fn slope(x: f32) -> f32 { return dpdx(x); }
            fn twice(x: f32) -> f32 { return 2 * slope(x); }
            fn square(x: f32) -> f32 { return x * x; }
            @fragment fn main(@location(0) x: f32) -> @location(0) vec4f {
                let called = select(square(x), twice(x), dpdy(x) > 0);
                let both = (dpdx(x) > 0) & (dpdy(x) > 0);
                let each = select(vec2(dpdx(x)), vec2(x), vec2(both, false));
                return vec4(called, f32(both), each);
            }";
        check!(source, pin_collective_choices);
    }
}
