//! Spells out the assignments that a target cannot write as one statement.
//!
//! ```wgsl
//! v.zx = pair;
//! m[i + 1] *= n;
//! // becomes
//! v.z = pair.x;
//! v.x = pair.y;
//! let index = i + 1;
//! m[index] = m[index] * n;
//! ```

use super::toolkit::{Term, replace_stmts};
use crate::ast::{Constructs, ExprKind, Form, Shader, StmtKind};
use crate::base::BinaryOp;

/// Turns `v.xz = value` into a store of each component.
///
/// SPIR-V cannot point to several components, and text targets may store the whole vector, which
/// would race with an invocation that writes the others.
pub fn expand_swizzle_assignments(shader: &mut Shader) {
    shader.needs(Form::SEQUENCED).precedes(Form::GUARDED).establishes(Form::NO_SWIZZLE_ASSIGNMENTS);
    replace_stmts(shader, Constructs::SWIZZLE_ASSIGNMENT, |b, stmt| {
        if let StmtKind::Assign { place, op, value } = stmt.kind
            && let ExprKind::Swizzle(vector, swizzle) = b.term(place).kind()
            && swizzle.width() > 1
        {
            let value = stored_value(b.term(place).pin_indices(), op, b.term(value)).pin("value");
            for (position, &lane) in (0..).zip(swizzle.lanes()) {
                b.assign(b.term(vector).copy().part(lane.into()), value.component(position));
            }
            return None;
        }
        Some(stmt)
    });
}

/// Turns `place op= value` into `place = place op value` wherever `which` says so.
pub fn expand_compound_assignments(
    shader: &mut Shader,
    which: impl Fn(Term, BinaryOp, Term) -> bool,
) {
    shader.needs(Form::SEQUENCED | Form::NO_SWIZZLE_ASSIGNMENTS);
    replace_stmts(shader, Constructs::COMPOUND_ASSIGNMENT, |b, stmt| match stmt.kind {
        StmtKind::Assign { place, op: Some(op), value }
            if which(b.term(place), op, b.term(value)) =>
        {
            let place = b.term(place).pin_indices();
            b.assign(place, stored_value(place, Some(op), b.term(value)));
            None
        }
        _ => Some(stmt),
    });
}

fn stored_value<'b>(place: Term<'b>, op: Option<BinaryOp>, value: Term<'b>) -> Term<'b> {
    op.map_or(value, |op| place.copy().load().binary(op, value))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transform::testing::check;

    #[test]
    fn swizzles() {
        let source = "
            var<private> rows: array<vec4u, 2>;
            @compute @workgroup_size(1) fn main() {
                rows[rows[0].x].zx = rows[0].xz;
                rows[1].yw *= 2;
                rows[1].xy = vec2(3, 4);
            }";
        check!(source, expand_swizzle_assignments);
    }

    #[test]
    fn only_the_chosen_operators() {
        let source = "
            var<private> sums: array<u32, 2>;
            @compute @workgroup_size(1) fn main() { sums[sums[0] & 1] += 2; sums[1] *= 3; }";
        check!(source, |shader| expand_compound_assignments(shader, |_, op, _| op
            == BinaryOp::Add));
    }
}
