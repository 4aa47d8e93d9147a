//! Leaves only the operators and builtins that MSL has a name for. The rules share one walk.
//!
//! ```wgsl
//! let r = x % y; workgroupBarrier();
//! // becomes
//! let r = Fmod(x, y); ThreadgroupBarrier();
//! ```

use super::{ArrayLengths, atomics, group_matrices, numeric, short_integers, subgroups, textures};
use crate::ast::{ExprKind, Form, Shader};
use crate::backends::msl::intrinsics::MetalOp;
use crate::builtins::Family;
use crate::transform::toolkit::{ExprRule, ExprRules, Node, Term, apply_rules};
use crate::types::{Scalar, Type};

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
            ExprKind::Unary(..) if node.ty.is_short_integer() => {
                short_integers::operator(None, node.ty)
            }
            ExprKind::Convert(from) => numeric::conversion(node.at(from), node.ty),
            ExprKind::Builtin(builtin, _) => match builtin.row().family {
                Family::Value => numeric::builtin(builtin),
                Family::Texture => Some(|_, call| textures::builtin(call)),
                Family::Atomic => Some(|_, call| Some(atomics::atomic(call))),
                Family::Barrier => Some(|_, call| Some(atomics::barrier(call))),
                Family::Subgroup => subgroups::builtin(builtin),
                Family::Buffer => Some(|this, call| Some(this.lengths.of(call.operand(0)))),
                Family::Derivative => None,
                Family::SubgroupMatrix => Some(|_, call| Some(group_matrices::builtin(call))),
                Family::Print => Some(|_, call| Some(log(call))),
                Family::RayQuery => None,
            },
            _ => None,
        }
    }
}

/// `debugPrintf`, whose specifiers for floats take no `half`.
fn log(call: Term) -> Term {
    let (b, (_, args)) = (call.b, call.as_builtin());
    let widened =
        b.terms(args).map(|it| if it.ty.is_float() { it.convert(Scalar::F32) } else { it });
    b.intrinsic(MetalOp::Log, &Vec::from_iter(widened), Type::VOID)
}
