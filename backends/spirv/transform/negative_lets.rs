//! Keeps a `let` of a negative number from being a constant in SPIR-V.
//!
//! ```wgsl
//! let i = -1;
//! // becomes
//! let copy = CopyObject(-1); let i = copy;
//! ```
//!
//! A `let` is only another name for its value, and a negative constant is invalid as an index, even
//! in code that never runs.

use crate::ast::{ExprId, Exprs, Form, Function, LocalId, Shader, Stmt, StmtKind, walk_stmts};
use crate::backends::spirv::intrinsics::SpirvOp;
use crate::transform::toolkit::{Builder, Rewriter, rewrite_where};
use crate::types::Type;

pub fn copy_negative_lets(shader: &mut Shader) {
    shader.needs(Form::TARGET_BUILTINS);
    rewrite_where(shader, &mut NegativeLets, |_, shader, id| {
        let (Function { locals, exprs, body, .. }, mut has_any) = (&shader.functions[id], false);
        if locals.items().iter().any(|local| local.ty == Type::I32) {
            walk_stmts(body, &mut |stmt| has_any |= as_negative_let(exprs, &stmt.kind).is_some());
        }
        has_any
    });
}

struct NegativeLets;

fn as_negative_let(exprs: &Exprs, kind: &StmtKind) -> Option<(LocalId, ExprId)> {
    let StmtKind::Let(local, value) = *kind else { return None };
    let constant = exprs.constant(value)?;
    (constant.ty == Type::I32 && constant.as_int() < 0).then_some((local, value))
}

impl Rewriter for NegativeLets {
    fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
        let found = as_negative_let(&b.function().exprs, &stmt.kind);
        let Some((local, value)) = found else { return Some(stmt) };
        let copy = b.intrinsic(SpirvOp::CopyObject, &[b.term(value)], Type::I32).pin("copy");
        b.emit(StmtKind::Let(local, copy.id));
        None
    }
}
