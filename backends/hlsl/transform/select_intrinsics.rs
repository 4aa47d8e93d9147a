//! Replaces the builtins and bitcasts that Direct3D lacks, or has in another form, with its
//! [intrinsics](crate::backends::hlsl::D3dOp). The rules share one walk, and each family has a file.
//!
//! ```wgsl
//! subgroupShuffleXor(textureLoad(image, at, 0), 1)
//! // becomes
//! WaveReadAt(TextureLoad(image, vec3i(at, 0)), WaveLaneIndex() ^ 1)
//! ```

use super::{atomics, double_bits, halves, numeric, short_integers, subgroups, textures};
use crate::ast::{ExprId, ExprKind, Form, Shader, Stmt, StmtKind};
use crate::builtins::Family;
use crate::transform::toolkit::{
    Builder, ExprRule, ExprRules, Node, Rewriter, Term, rewrite_where,
};
use crate::types::Scalar;

/// [`IntrinsicSelection`], or the rules of a language that include those.
pub trait SelectionRules: ExprRules {
    /// Runs before the rules are applied to the expressions of a statement.
    fn enter(&mut self, stmt: &StmtKind);
}

pub fn select_intrinsics(shader: &mut Shader, rules: &mut impl SelectionRules) {
    struct SelectionWalk<'a, Rules>(&'a mut Rules);

    impl<Rules: SelectionRules> Rewriter for SelectionWalk<'_, Rules> {
        fn parts(&mut self, b: &Builder, kind: &mut StmtKind) {
            self.0.enter(kind);
            b.walk_parts(kind, self);
        }

        fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
            term.rewritten(self.0)
        }

        /// Drops the value of an atomic operation on floats, if that is ignored.
        fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
            let is_spent = matches!(stmt.kind, StmtKind::Evaluate(value)
                if matches!(b.term(value).kind(), ExprKind::Bitcast(bits) if matches!(b.term(bits).kind(), ExprKind::Load(_))));
            (!is_spent).then_some(stmt)
        }
    }

    shader
        .needs(Form::OPENED | Form::TARGET_BUFFERS | Form::TARGET_STAGE_IO)
        .establishes(Form::TARGET_BUILTINS)
        // A wave operation may become an operand of what adapts its result.
        .undoes(Form::SEQUENCED);
    rewrite_where(shader, &mut SelectionWalk(rules), |walk, shader, id| {
        shader.concerns(id, walk.0)
    });
}

#[derive(Default)]
pub struct IntrinsicSelection {
    /// The expression whose value the current statement ignores.
    ignored: Option<ExprId>,
}

impl SelectionRules for IntrinsicSelection {
    fn enter(&mut self, stmt: &StmtKind) {
        self.ignored = if let StmtKind::Evaluate(call) = *stmt { Some(call) } else { None };
    }
}

impl ExprRules for IntrinsicSelection {
    #[inline(always)]
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        let involves = |value, scalar| node.ty.has(scalar) || node.at(value).ty.has(scalar);
        Some(match node.kind {
            ExprKind::Bitcast(value)
                if node.ty.is_short_integer() || node.at(value).ty.is_short_integer() =>
            {
                |_, cast| short_integers::bitcast(cast.operand(0), cast.ty)
            }
            ExprKind::Bitcast(value) if involves(value, Scalar::F16) => {
                |_, cast| halves::bitcast(cast.operand(0), cast.ty)
            }
            ExprKind::Bitcast(value) if involves(value, Scalar::F64) => {
                |_, cast| double_bits::bitcast(cast.operand(0), cast.ty)
            }
            ExprKind::Builtin(builtin, _) => match builtin.row().family {
                Family::Value => numeric::rule(builtin)?,
                Family::Texture => |_, call| textures::builtin(call),
                Family::Atomic if atomics::is_on_floats(node) => {
                    |_, call| Some(atomics::on_floats(call))
                }
                Family::Atomic => |this, call| match this.ignored == Some(call.id) {
                    true => Some(atomics::without_result(call)),
                    false => Some(atomics::with_result(call)),
                },
                Family::Subgroup => |_, call| Some(subgroups::builtin(call)),
                Family::Derivative | Family::Barrier | Family::Buffer => return None,
                // These have been replaced or refused, but dead nodes are asked about too.
                Family::RayQuery | Family::SubgroupMatrix | Family::Print => return None,
            },
            _ => return None,
        })
    }
}
