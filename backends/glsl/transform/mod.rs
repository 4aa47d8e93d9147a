//! The transforms that only GLSL needs.

mod blocks;
mod build_values;
mod combine_samplers;
mod flatten_structures;
mod halves;
mod interface_names;
mod numeric;
mod operators;
mod result_structures;
mod stage_io;
mod synchronisation;
#[cfg(test)]
mod tests;
mod textures;

pub use blocks::{lay_out_blocks, put_immediates_in_a_block};
pub use build_values::{build_values, can_spell};
pub use combine_samplers::{CombinedSamplers, Sampler, combine_samplers};
pub use flatten_structures::flatten_structures;
pub use interface_names::{has_location, is_between_stages, name_interface};
pub use operators::lacks_compound_form;
pub use stage_io::declare_stage_io;
pub use synchronisation::Barriers;

use self::result_structures::ResultStructures;
use super::intrinsics::GlslOp;
use super::requirements::Requirements;
use crate::ast::*;
use crate::builtins::Family;
use crate::transform::HelperBlock;
use crate::transform::toolkit::{Builder, Rewrite, Term, holds, rewrite_chosen};

/// Leaves only the operators and builtins that the version can spell. The rules share one walk.
pub fn lower_builtins(
    shader: &mut Shader,
    requirements: &mut Requirements,
    helper_block: &HelperBlock,
    has_1d_textures: bool,
) -> Barriers {
    let mut lowering = GlslBuiltins {
        requirements,
        helper_block,
        has_1d_textures,
        stage: shader.entry_points[0].stage,
        barriers: Barriers::default(),
        results: ResultStructures::default(),
    };
    rewrite_chosen(shader, &mut lowering, |_, shader, id| {
        let exprs = &shader.functions[id].exprs;
        exprs.nodes.items().iter().any(|expr| may_change(&shader.types, exprs, expr))
    });
    lowering.barriers
}

/// `T(value)`, which is written out even for a constant.
fn cast(value: Term, ty: Type) -> Term {
    value.b.expr(ExprKind::Convert(value.id), ty)
}

/// What the rules consult and record.
struct GlslBuiltins<'a> {
    requirements: &'a mut Requirements,
    helper_block: &'a HelperBlock,
    has_1d_textures: bool,
    stage: Stage,
    barriers: Barriers,
    results: ResultStructures,
}

#[inline]
fn may_change(types: &Types, exprs: &Exprs, expr: &Expr) -> bool {
    match expr.kind {
        ExprKind::Constant(_) => result_structures::is_result(types, expr.ty),
        ExprKind::Binary(op, ..) => operators::is_boolean_bitwise(op, expr.ty),
        ExprKind::Bitcast(value) => halves::is_involved(exprs[value].ty, expr.ty),
        ExprKind::Builtin(builtin, _) => match builtin.row().family {
            Family::Value => numeric::may_change(builtin, expr.ty),
            Family::Derivative => false,
            Family::Texture
            | Family::Atomic
            | Family::Barrier
            | Family::Subgroup
            | Family::Buffer => true,
        },
        _ => false,
    }
}

impl Rewrite for GlslBuiltins<'_> {
    fn begin(&mut self, _: &Builder) {
        self.results = ResultStructures::default();
    }

    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        let concerned = holds(term, |shader, exprs, expr| may_change(&shader.types, exprs, expr));
        if concerned || !self.results.is_empty() { self.tree(term) } else { term }
    }

    #[inline]
    fn expr<'b>(&mut self, term: Term<'b>) -> Option<Term<'b>> {
        let b = term.b;
        match term.kind() {
            ExprKind::Local(local) => self.results.value_of(b, local),
            ExprKind::Member(base, index) => result_structures::member(b.term(base), index),
            ExprKind::Binary(op, left, right) if operators::is_boolean_bitwise(op, term.ty) => {
                Some(operators::boolean_bitwise(op, b.term(left), b.term(right)))
            }
            ExprKind::Bitcast(value) => halves::PAIRS.bitcast(b.term(value), term.ty),
            ExprKind::Builtin(builtin, args) => match builtin.row().family {
                Family::Value => numeric::builtin(self.requirements.version, term, builtin, args),
                Family::Texture => textures::builtin(self, term, builtin, args),
                Family::Atomic => synchronisation::atomic(term, builtin, args),
                Family::Barrier => Some(self.barriers.lower(b, builtin)),
                Family::Subgroup => {
                    synchronisation::subgroup(self.requirements, term, builtin, args)
                }
                Family::Buffer => Some(
                    b.intrinsic(GlslOp::Length, &b.operands::<1>(args), Type::I32)
                        .convert(Scalar::U32),
                ),
                Family::Derivative => None,
            },
            _ => None,
        }
    }

    fn may_replace(&self, b: &Builder, kind: &StmtKind) -> bool {
        kind.value().is_some_and(|value| !b.term(value).ty.is_numeric())
    }

    fn stmt(&mut self, b: &Builder, stmt: Stmt) {
        if !self.results.absorbs(b, &stmt.kind) {
            b.keep(stmt);
        }
    }
}
