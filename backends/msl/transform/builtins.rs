//! Leaves only the operators and builtins that MSL has a name for. The rules share one walk.
//!
//! ```wgsl
//! let r = x % y; workgroupBarrier();
//! // becomes
//! let r = Fmod(x, y); ThreadgroupBarrier();
//! ```

use super::{ArrayLengths, atomics, numeric, subgroups, textures};
use crate::ast::{ExprKind, Form, Shader};
use crate::builtins::Family;
use crate::transform::toolkit::{ExprRule, ExprRules, Node, apply_rules};

pub fn lower_builtins(shader: &mut Shader) -> ArrayLengths {
    shader
        .needs(Form::OPENED | Form::NO_BUFFER_VIEWS)
        .precedes(Form::SLOTS_ASSIGNED)
        .establishes(Form::TARGET_BUILTINS);
    let mut rules = MetalBuiltins::default();
    apply_rules(shader, &mut rules);
    rules.lengths
}

#[derive(Default)]
pub(super) struct MetalBuiltins {
    lengths: ArrayLengths,
}

pub(super) type MetalRule = ExprRule<MetalBuiltins>;

impl ExprRules for MetalBuiltins {
    #[inline(always)]
    fn rule(&self, node: Node) -> Option<MetalRule> {
        match node.kind {
            ExprKind::Binary(op, ..) => numeric::operator(op, node.ty),
            ExprKind::Convert(from) => numeric::conversion(node.at(from), node.ty),
            ExprKind::Builtin(builtin, _) => match builtin.row().family {
                Family::Value => numeric::builtin(builtin),
                Family::Texture => Some(|_, call| textures::builtin(call)),
                Family::Atomic => Some(|_, call| Some(atomics::atomic(call))),
                Family::Barrier => Some(|_, call| Some(atomics::barrier(call))),
                Family::Subgroup => subgroups::builtin(builtin),
                Family::Buffer => Some(|this, call| Some(this.lengths.of(call.operand(0)))),
                Family::Derivative => None,
                Family::RayQuery | Family::SubgroupMatrix | Family::Print => {
                    unreachable!("`support.rs` refuses this")
                }
            },
            _ => None,
        }
    }
}
