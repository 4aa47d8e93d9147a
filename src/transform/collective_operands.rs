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
//! too, so this comes after them, but while builtins are still WGSL's.

use super::toolkit::{Builder, Rewrite, Term, rewrite};
use crate::ast::*;
use crate::builtins::Builtin;

/// Afterwards `&` and `|` of two `bool`s may short-circuit.
pub fn pin_collective_conditions(shader: &mut Shader) {
    rewrite(shader, &mut Operands { of_select: false });
}

/// Afterwards a `select` with one condition may also evaluate only the value that it takes.
pub fn pin_collective_choices(shader: &mut Shader) {
    rewrite(shader, &mut Operands { of_select: true });
}

struct Operands {
    of_select: bool,
}

impl Rewrite for Operands {
    fn applies_to(&mut self, _: FunctionId, function: &Function) -> bool {
        function.constructs.contains(Constructs::COLLECTIVE | Constructs::CHOICE)
    }

    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        self.sparse_tree(term, |this, exprs, expr| match expr.kind {
            ExprKind::Binary(BinaryOp::And | BinaryOp::Or, ..) => expr.ty == Type::BOOL,
            ExprKind::Builtin(Builtin::Select, args) => {
                this.of_select && exprs[exprs[args][2]].ty.is_scalar()
            }
            _ => false,
        })
    }

    fn expr<'b>(&mut self, term: Term<'b>) -> Option<Term<'b>> {
        let b = term.b;
        let pin = |operand: Term| {
            if !operand.may_be_skipped() {
                let pinned = b.let_("operand", operand);
                b.function_mut().exprs.replace_operand(term.id, operand.id, pinned.id);
            }
        };
        match term.kind() {
            ExprKind::Binary(_, _, right) => pin(b.term(right)),
            ExprKind::Builtin(_, args) => b.terms(args).take(2).for_each(pin),
            _ => {}
        }
        None
    }

    fn may_replace(&self, _: &Builder, _: &StmtKind) -> bool {
        false
    }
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
