//! Stores to an atomic in workgroup memory by exchanging it.
//!
//! ```wgsl
//! atomicStore(&count, 1);
//! // becomes
//! _ = atomicExchange(&count, 1);
//! ```

use crate::ast::{Constructs, ExprKind, Form, Global, Shader, StmtKind};
use crate::builtins::Builtin;
use crate::transform::toolkit::replace_stmts;
use crate::types::{AddressSpace, Contents};

pub fn exchange_workgroup_atomics(shader: &mut Shader) {
    shader.needs(Form::SEQUENCED).precedes(Form::TARGET_BUILTINS);
    let has_atomics = |global: &Global| {
        global.space == AddressSpace::Workgroup && shader.types.holds(global.ty, Contents::ATOMIC)
    };
    if !shader.globals.items().iter().any(has_atomics) {
        return;
    }
    replace_stmts(shader, Constructs::BUILTIN, |b, mut stmt| {
        if let StmtKind::Evaluate(call) = &mut stmt.kind
            && let ExprKind::Builtin(Builtin::AtomicStore, args) = b.term(*call).kind()
            && let [pointer, value] = b.operands(args)
            && pointer.deref().space() == AddressSpace::Workgroup
        {
            *call = b.builtin(Builtin::AtomicExchange, &[pointer, value], value.ty).id;
        }
        Some(stmt)
    });
}
