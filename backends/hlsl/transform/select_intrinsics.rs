//! Leaves only expressions that HLSL can spell. The rules share one walk.
//!
//! HLSL has no constructor for arrays and structures, only an initializer list in a declaration.
//! So one that stands anywhere else is first given a `let`, even inside another list, where DXC
//! would write invalid SPIR-V for it. Their zero value is a cast, which DXC cannot index.

use super::{atomics, double_bits, halves, long_integers, numeric, subgroups, textures};
use crate::ast::*;
use crate::backends::hlsl::spelling;
use crate::builtins::Family;
use crate::transform::toolkit::{Builder, Rewrite, Term, holds, rewrite};

pub fn select_intrinsics(shader: &mut Shader) {
    shader.needs(Form::OPENED).establishes(Form::TARGET_BUILTINS).undoes(Form::SEQUENCED);
    rewrite(shader, &mut IntrinsicSelection);
}

struct IntrinsicSelection;

#[inline]
fn may_change(exprs: &Exprs, expr: &Expr) -> bool {
    match expr.kind {
        ExprKind::Builtin(builtin, _) => spelling::of_builtin(builtin, expr.ty).is_none(),
        ExprKind::Convert(value) => {
            expr.ty.has(Scalar::F16) || long_integers::is_narrowed(exprs[value].ty, expr.ty)
        }
        ExprKind::Bitcast(value) => {
            let is_special = |ty: Type| ty.has(Scalar::F16) || ty.has(Scalar::F64);
            is_special(expr.ty) || is_special(exprs[value].ty)
        }
        ExprKind::Construct(_) => !expr.ty.is_numeric(),
        ExprKind::Index(base, _) | ExprKind::Member(base, _) => is_zero(exprs, base),
        _ => false,
    }
}

fn is_concerned(root: Term) -> bool {
    holds(root, |_, exprs, expr| may_change(exprs, expr))
}

impl Rewrite for IntrinsicSelection {
    fn applies_to(&mut self, _: FunctionId, Function { exprs, .. }: &Function) -> bool {
        exprs.nodes.items().iter().any(|expr| may_change(exprs, expr))
    }

    fn may_replace(&self, _: &Builder, _: &StmtKind) -> bool {
        false
    }

    fn parts(&mut self, b: &Builder, kind: &mut StmtKind) {
        match kind {
            StmtKind::Let(_, value) | StmtKind::Var(_, Some(value)) => {
                if is_concerned(b.term(*value)) {
                    *value = self.initializer(b.term(*value)).id;
                }
            }
            StmtKind::Evaluate(call)
                if let ExprKind::Builtin(builtin, args) = b.term(*call).kind()
                    && builtin.row().family == Family::Atomic =>
            {
                b.term(*call).map_operands(|operand| self.tree(operand));
                *call = atomics::without_result(b, builtin, args).id;
            }
            _ => b.rewrite_parts(kind, self),
        }
    }

    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        if is_concerned(term) { self.tree(term) } else { term }
    }

    fn tree<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        let term = self.initializer(term);
        if is_list(term) { term.pin("value") } else { term }
    }
}

impl IntrinsicSelection {
    /// Rewrites an expression that stands where a list may.
    fn initializer<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        if term.kind().is_leaf() {
            return term;
        }
        term.map_operands(|operand| self.tree(operand));
        replacement(term).unwrap_or(term)
    }
}

#[inline]
fn is_list(term: Term) -> bool {
    !term.ty.is_numeric() && matches!(term.kind(), ExprKind::Construct(_))
}

fn is_zero(exprs: &Exprs, id: ExprId) -> bool {
    exprs.constant(id).is_some_and(Value::is_zero)
}

fn replacement(term: Term) -> Option<Term> {
    match term.kind() {
        ExprKind::Index(base, _) | ExprKind::Member(base, _) => {
            let is_of_zero = is_zero(&term.b.function().exprs, base);
            is_of_zero.then(|| term.b.zero(term.ty))
        }
        ExprKind::Convert(value) if long_integers::is_narrowed(term.b.term(value).ty, term.ty) => {
            Some(long_integers::to_float(term.b.term(value)).convert(term.ty.scalar()?))
        }
        ExprKind::Convert(value) => halves::convert(term.b.term(value), term.ty),
        ExprKind::Bitcast(value) => {
            let value = term.b.term(value);
            halves::bitcast(value, term.ty).or_else(|| double_bits::bitcast(value, term.ty))
        }
        ExprKind::Builtin(builtin, args) => match builtin.row().family {
            Family::Value => numeric::builtin(term, builtin, args),
            Family::Texture => textures::builtin(term, builtin, args),
            Family::Atomic => Some(atomics::with_result(term, builtin, args)),
            Family::Subgroup => Some(subgroups::builtin(term, builtin, args)),
            Family::Derivative | Family::Barrier | Family::Buffer => None,
        },
        _ => None,
    }
}
