//! Leaves only the operators and builtins that the version can spell. The rules share one walk.
//!
//! ```wgsl
//! let count = arrayLength(&weights); let whole = modf(x).whole;
//! // becomes
//! let count = u32(Length(&weights)); var rest: f32; let fraction = Modf(x, rest); let whole = rest;
//! ```

use super::result_structures::{self, ResultStructures, is_result};
use super::{
    Barriers, float_atomics, halves, numeric, operators, short_bitcasts, synchronisation, textures,
};
use crate::ast::{ExprKind, Form, Shader, Stmt, StmtKind};
use crate::backends::glsl::intrinsics::GlslOp;
use crate::backends::glsl::requirements::Requirements;
use crate::builtins::Family;
use crate::transform::HelperBlock;
use crate::transform::toolkit::{
    Builder, ExprRule, ExprRules, Node, Rewriter, Term, rewrite_where,
};
use crate::types::{Scalar, Stage, Type};

pub fn lower_builtins(
    shader: &mut Shader,
    requirements: &mut Requirements,
    helper_block: &HelperBlock,
    has_1d_textures: bool,
) -> Barriers {
    shader
        .needs(Form::OPENED | Form::NO_BUFFER_VIEWS | Form::PASSABLE_POINTERS)
        .precedes(Form::SLOTS_ASSIGNED)
        .establishes(Form::TARGET_BUILTINS);
    let mut rules = GlslBuiltins {
        requirements,
        helper_block,
        has_1d_textures,
        stage: shader.entry_points[0].stage,
        barriers: Barriers::default(),
        has_results: shader.types.interned().any(|ty| is_result(&shader.types, ty)),
        results: ResultStructures::default(),
    };
    rewrite_where(shader, &mut rules, |rules, shader, id| {
        // A `let` of a constant result goes too, even if no rule finds a use of it.
        shader.nodes(id).any(|node| match node.kind {
            ExprKind::Constant(_) => rules.has_results && is_result(&shader.types, node.ty),
            _ => rules.rule(node).is_some(),
        })
    });
    rules.barriers
}

/// What the rules consult and record.
pub(super) struct GlslBuiltins<'a> {
    pub requirements: &'a mut Requirements,
    pub helper_block: &'a HelperBlock<'a>,
    pub has_1d_textures: bool,
    pub stage: Stage,
    barriers: Barriers,
    /// Whether the shader has any result structure. Few do.
    has_results: bool,
    results: ResultStructures,
}

impl ExprRules for GlslBuiltins<'_> {
    #[inline(always)]
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        let is_result = |ty| self.has_results && is_result(&node.shader.types, ty);
        Some(match node.kind {
            ExprKind::Local(_) if is_result(node.ty) => |this, it| this.results.value_of(it),
            ExprKind::Member(base, _) if is_result(node.at(base).ty) => {
                |_, member| result_structures::member(member)
            }
            ExprKind::Binary(op, ..) if operators::is_boolean_bitwise(op, node.ty) => {
                |_, term| Some(operators::boolean_bitwise(term))
            }
            ExprKind::Bitcast(value)
                if node.at(value).ty.is_short_integer() || node.ty.is_short_integer() =>
            {
                |_, term| Some(short_bitcasts::bitcast(term.operand(0), term.ty))
            }
            ExprKind::Bitcast(value)
                if node.at(value).ty.has(Scalar::F16) || node.ty.has(Scalar::F16) =>
            {
                |_, term| halves::PAIRS.bitcast(term.operand(0), term.ty)
            }
            ExprKind::Builtin(builtin, args) => match builtin.row().family {
                Family::Value => numeric::rule(self.requirements.version, node, builtin, args)?,
                Family::Texture => |this, call| textures::builtin(this, call),
                Family::Atomic
                    if node.ty == Type::F32
                        || node.exprs[args].iter().any(|&it| node.at(it).ty == Type::F32) =>
                {
                    |this, call| Some(float_atomics::lower(this, call))
                }
                Family::Atomic => |_, call| synchronisation::atomic(call),
                Family::Barrier => |this, call| Some(this.barriers.lower(this.requirements, call)),
                Family::Subgroup => |this, call| synchronisation::subgroup(this.requirements, call),
                Family::Buffer => |_, call| {
                    let length = call.b.intrinsic(GlslOp::Length, &[call.operand(0)], Type::I32);
                    Some(length.convert(Scalar::U32))
                },
                Family::Derivative => return None,
                Family::RayQuery | Family::SubgroupMatrix | Family::Print => {
                    unreachable!("GLSL output has no such builtin")
                }
            },
            _ => return None,
        })
    }
}

impl Rewriter for GlslBuiltins<'_> {
    fn begin(&mut self, _: &Builder) {
        self.results = ResultStructures::default();
    }

    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        term.rewritten(self)
    }

    fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
        let is_idle = matches!(stmt.kind, StmtKind::Evaluate(value)
            if matches!(b.term(value).kind(), ExprKind::Bitcast(_)) && !b.term(value).has_effects());
        (!is_idle && !self.results.absorbs(b, &stmt.kind)).then_some(stmt)
    }
}

/// `T(value)`, which is written out even for a constant.
pub(super) fn cast(value: Term, ty: Type) -> Term {
    value.b.expr(ExprKind::Convert(value.id), ty)
}
