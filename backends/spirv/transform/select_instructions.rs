//! Leaves only expressions that are one instruction each.
//!
//! ```wgsl
//! let levels = textureNumLevels(image); let on = bool(n);
//! // becomes
//! let levels = ImageQueryLevels(image); let on = n != 0;
//! ```
//!
//! Most rules swap one expression for another and need no statement, so they run over a function's
//! arena, which is much cheaper than walking its body. That visits dead expressions too, harmlessly.

use super::{atomics, images, matrices, numeric, subgroups};
use crate::ast::*;
use crate::builtins::{Builtin, Family};
use crate::options::SpirvVersion;
use crate::transform::toolkit::{Rewrite, Term, edit};

pub fn select_instructions(shader: &mut Shader, version: SpirvVersion) {
    let (mut selection, mut candidates) = (InstructionSelection { version }, Vec::new());
    edit(shader, |b| {
        let functions = b.shader().functions.ids();
        for id in functions {
            if find_candidates(&b.shader().functions[id].exprs, &mut candidates) {
                candidates.clear();
                b.rewrite_function(id, &mut selection);
            } else if !candidates.is_empty() {
                b.rebuild(id, |body| {
                    for term in candidates.drain(..).map(|id| b.term(id)) {
                        b.at(term.span());
                        selection.expr(term).into_iter().for_each(|new| term.replace_with(new));
                    }
                    b.keep_all(body);
                });
            }
        }
    });
}

/// Lists the expressions that a rule may replace. Stops, and says so, at one that needs the walk.
fn find_candidates(exprs: &Exprs, candidates: &mut Vec<ExprId>) -> bool {
    for (id, expr) in exprs.nodes.iter() {
        let is_candidate = match expr.kind {
            ExprKind::Binary(BinaryOp::Add | BinaryOp::Subtract, ..) | ExprKind::Convert(_)
                if expr.ty.is_matrix() =>
            {
                return true;
            }
            ExprKind::Binary(..) if matrices::may_confuse_mesa(exprs, expr) => return true,
            // It has been lowered wherever it can run.
            ExprKind::Builtin(Builtin::SaturatedCooperation, _) => false,
            ExprKind::Builtin(builtin, _) if !atomics::is_replaced_in_place(builtin) => {
                return true;
            }
            ExprKind::Builtin(builtin, _) => {
                builtin.row().family != Family::Value || numeric::concerns(builtin)
            }
            ExprKind::Convert(from) => numeric::takes_steps(exprs[from].ty, expr.ty),
            _ => false,
        };
        if is_candidate {
            candidates.push(id);
        }
    }
    false
}

struct InstructionSelection {
    version: SpirvVersion,
}

impl Rewrite for InstructionSelection {
    fn expr<'b>(&mut self, term: Term<'b>) -> Option<Term<'b>> {
        let b = term.b;
        match term.kind() {
            ExprKind::Binary(op, left, right) if term.ty.is_matrix() => {
                matrices::binary(term, op, b.term(left), b.term(right))
            }
            ExprKind::Convert(from) if term.ty.is_matrix() => {
                matrices::convert(b.term(from), term.ty)
            }
            ExprKind::Convert(from) => numeric::convert(b.term(from), term.ty),
            ExprKind::Builtin(builtin, arguments) => match builtin.row().family {
                Family::Value => numeric::builtin(term, builtin, arguments, self.version),
                Family::Texture => images::builtin(term, builtin, arguments),
                Family::Atomic => Some(atomics::atomic(term, builtin, arguments)),
                Family::Barrier => atomics::barrier(b, builtin),
                Family::Subgroup => Some(subgroups::builtin(term, builtin, arguments)),
                Family::Derivative | Family::Buffer => None,
            },
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transform::testing::check;

    #[test]
    fn textures_atomics_and_subgroups() {
        let source = "
            enable subgroups;
            @group(0) @binding(0) var depths: texture_depth_2d_array;
            @group(0) @binding(1) var nearest: sampler;
            @group(0) @binding(2) var<storage, read_write> peak: atomic<i32>;
            @fragment fn main(@location(0) at: vec2f) {
                let depth = textureSampleLevel(depths, nearest, at, 2, 1, vec2(3, 4));
                atomicMax(&peak, subgroupExclusiveAdd(i32(depth > 0.5)));
            }";
        check!(source, |shader| select_instructions(shader, SpirvVersion::V1_3));
    }

    #[test]
    fn matrices_and_compare_exchange() {
        let source = "
            var<private> m: mat2x2f;
            var<workgroup> lock: atomic<u32>;
            @compute @workgroup_size(1) fn main() {
                if atomicCompareExchangeWeak(&lock, u32(m[0].x), 1).exchanged { m = m * m - m; }
            }";
        check!(source, |shader| select_instructions(shader, SpirvVersion::V1_3));
    }
}
