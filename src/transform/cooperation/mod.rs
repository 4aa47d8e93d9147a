//! Lowers `saturatedCooperation` to ordinary subgroup operations, fusing neighbouring calls.
//!
//! ```wgsl
//! let y = saturatedCooperation(together, alone, x, arg);
//! // becomes
//! if /* every lane of the subgroup is active */ {
//!   loop { /* one waiting lane shares its `x`, all call `together`, and it keeps the result */ }
//! } else {
//!   y = alone(x, arg);
//! }
//! ```

mod fusion;
mod memory;
mod rounds;
#[cfg(test)]
mod tests;

use self::fusion::Fusion;
use self::memory::MemoryUse;
use self::rounds::Subgroup;
use crate::ast::{ExprId, ExprKind, Form, Function, FunctionId, Shader, Stmt};
use crate::builtins::Builtin;
use crate::transform::toolkit::{Builder, edit};

/// Expects effects to be sequenced, and no `let` of a pointer.
pub fn lower_cooperation(shader: &mut Shader) {
    shader
        .needs(Form::SEQUENCED | Form::PLAIN_LETS)
        .precedes(Form::GUARDED)
        .establishes(Form::NO_COOPERATION);
    let entries: Vec<_> = shader.entry_points.iter().map(|entry| entry.function).collect();
    let functions = shader.call_order(entries.iter().copied());
    let memory = MemoryUse::of_functions(shader, &functions);
    let is_caller: Vec<_> = shader.functions.items().iter().map(cooperates).collect();
    if !is_caller.contains(&true) {
        return;
    }
    let subgroup = Subgroup::declare(shader);
    let reaches_caller =
        |&entry: &FunctionId| shader.call_order([entry]).iter().any(|id| is_caller[id.index()]);
    let entries: Vec<_> = entries.into_iter().filter(reaches_caller).collect();
    edit(shader, |b| {
        for id in functions.into_iter().filter(|id| is_caller[id.index()]) {
            b.rebuild(id, |body| Fusion::lower_block(b, subgroup, &memory, body));
        }
        for entry in entries {
            b.rebuild(entry, |body| {
                subgroup.initialize(b);
                b.keep_all(body);
            });
        }
    });
}

fn cooperates(function: &Function) -> bool {
    let mut found = false;
    function.walk_exprs(|id| found |= matches!(function.exprs[id].kind, ExprKind::Function(_)));
    found
}

/// The operands of one `saturatedCooperation`.
#[derive(Clone, Copy)]
struct Call {
    id: ExprId,
    cooperate: FunctionId,
    fallback: FunctionId,
    input: ExprId,
    arg: ExprId,
}

impl Call {
    /// The call that `stmt` makes. It has effects, so it can only be the statement's whole value.
    fn in_stmt(b: &Builder, stmt: &Stmt) -> Option<Self> {
        let (id, exprs) = (stmt.kind.value()?, &b.function().exprs);
        if let ExprKind::Builtin(Builtin::SaturatedCooperation, operands) = exprs[id].kind
            && let [cooperate, fallback, input, arg] = exprs[operands]
            && let ExprKind::Function(cooperate) = exprs[cooperate].kind
            && let ExprKind::Function(fallback) = exprs[fallback].kind
        {
            return Some(Self { id, cooperate, fallback, input, arg });
        }
        None
    }
}
