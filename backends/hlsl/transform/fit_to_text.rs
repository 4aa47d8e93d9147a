//! Leaves only expressions that HLSL can spell. These rules share the walk that selects intrinsics.
//!
//! HLSL has no constructor for arrays and structures, only an initializer list in a declaration.
//! So one that stands anywhere else is first given a `let`, even inside another list, where DXC
//! would write invalid SPIR-V for it. Their zero value is a cast, which DXC cannot index.
//!
//! ```wgsl
//! return area(Size(width, height)) + array<f32, 4>()[i];
//! // becomes
//! let value = Size(width, height);
//! return area(value) + 0;
//! ```

use super::overloads::Overloads;
use super::select_intrinsics::{IntrinsicSelection, SelectionRules, select_intrinsics};
use super::{halves, long_integers};
use crate::ast::{ExprId, ExprKind, Shader, StmtKind};
use crate::backends::hlsl::ray_queries;
use crate::builtins::Builtin;
use crate::transform::RayOp;
use crate::transform::toolkit::{ExprRule, ExprRules, Node, Term, apply_plain_rules};
use crate::types::{Scalar, Value};

pub fn fit_to_text(shader: &mut Shader) {
    let mut rules = TextSelection::default();
    select_intrinsics(shader, &mut rules);
    // They come last, so that no other rule looks through the casts that they add.
    if rules.lacks_overloads {
        apply_plain_rules(shader, &mut Overloads);
    }
}

#[derive(Default)]
struct TextSelection {
    direct3d: IntrinsicSelection,
    /// That of the current statement, if it is a declaration.
    initializer: Option<ExprId>,
    lacks_overloads: bool,
}

impl SelectionRules for TextSelection {
    fn enter(&mut self, stmt: &StmtKind) {
        self.direct3d.enter(stmt);
        self.initializer =
            stmt.value().filter(|_| matches!(stmt, StmtKind::Let(..) | StmtKind::Var(..)));
    }
}

impl ExprRules for TextSelection {
    #[inline(always)]
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        Some(match node.kind {
            ExprKind::Construct(_) if !node.ty.is_numeric() => |this, list| Some(this.placed(list)),
            ExprKind::Index(base, _) | ExprKind::Member(base, _)
                if node.exprs.constant(node.exprs.root(base)).is_some_and(Value::is_zero) =>
            {
                |_, part| part.operand(0).constant().map(|_| part.b.zero(part.ty))
            }
            ExprKind::Convert(value) if long_integers::is_narrowed(node.at(value).ty, node.ty) => {
                |_, it| Some(long_integers::to_float(it.operand(0)).convert(it.ty.scalar()?))
            }
            ExprKind::Convert(value)
                if node.ty.has(Scalar::F16) && node.at(value).ty.is_integer() =>
            {
                |_, it| Some(halves::of_integer(it.operand(0)))
            }
            ExprKind::Builtin(Builtin::Sign, _) if node.ty.has(Scalar::I64) => {
                |_, call| Some(long_integers::sign(call.operand(0)))
            }
            kind @ ExprKind::Intrinsic(..)
                if matches!(RayOp::of(kind), Some((RayOp::Initialize, _))) =>
            {
                |_, call| Some(ray_queries::initialize(call))
            }
            _ if self.direct3d.rule(node).is_some() => |this, term| {
                let rule = term.inspect(|node| this.direct3d.rule(node))?;
                let new = rule(&mut this.direct3d, term)?;
                Some(if this.initializer == Some(term.id) { new } else { this.placed(new) })
            },
            ExprKind::Builtin(..) if Overloads.rule(node).is_some() => |this, _| {
                this.lacks_overloads = true;
                None
            },
            _ => return None,
        })
    }
}

impl TextSelection {
    /// `term`, or a `let` of it if it is a list that cannot stand where it is.
    fn placed<'b>(&self, term: Term<'b>) -> Term<'b> {
        let is_list = !term.ty.is_numeric() && matches!(term.kind(), ExprKind::Construct(_));
        if is_list && self.initializer != Some(term.id) { term.pin("value") } else { term }
    }
}
