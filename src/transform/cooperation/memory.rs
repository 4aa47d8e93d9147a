//! What code does to the memory outside its function, which decides whether it can move or repeat.
//!
//! [`Function::has_effects`] will not do, because it counts subgroup operations.

use bitflags::bitflags;

use crate::ast::{ExprId, ExprKind, Exprs, Function, FunctionId, Shader, StmtKind, walk_stmts};
use crate::builtins::{Builtin, Family};
use crate::types::AddressSpace;

bitflags! {
    #[derive(Clone, Copy, Default)]
    pub struct MemoryUse: u8 {
        /// It reads memory that a shader can write.
        const READS = 1;
        /// It writes such memory, synchronises or discards.
        const WRITES = 2;
    }
}

impl MemoryUse {
    /// By function. `order` has callees first.
    pub fn of_functions(shader: &Shader, order: &[FunctionId]) -> Vec<Self> {
        let mut uses = vec![Self::empty(); shader.functions.len()];
        for &id in order {
            let Function { exprs, body, .. } = &shader.functions[id];
            let mut all = Self::empty();
            shader.functions[id]
                .walk_exprs(|expr| all |= Self::of_node(shader, exprs, expr, &uses));
            walk_stmts(body, &mut |stmt| match stmt.kind {
                StmtKind::Assign { place, .. } if is_outside(shader, exprs, place) => {
                    all |= Self::WRITES;
                }
                StmtKind::Discard => all |= Self::WRITES,
                _ => {}
            });
            uses[id.index()] = all;
        }
        uses
    }

    /// Of one expression, whatever its operands do.
    pub fn of_node(shader: &Shader, exprs: &Exprs, id: ExprId, functions: &[Self]) -> Self {
        match exprs[id].kind {
            ExprKind::Load(place) if is_outside(shader, exprs, place) => Self::READS,
            ExprKind::Call(callee, _) | ExprKind::Function(callee) => functions[callee.index()],
            ExprKind::Builtin(Builtin::TextureLoad, _) => Self::READS,
            ExprKind::Builtin(builtin, _)
                if builtin.row().has_effects && builtin.row().family != Family::Subgroup =>
            {
                Self::all()
            }
            _ => Self::empty(),
        }
    }
}

/// No pointer can be passed to `cooperate` or `fallback`, so whatever they and their callees reach
/// in the function address space is their own.
fn is_outside(shader: &Shader, exprs: &Exprs, place: ExprId) -> bool {
    let (space, access) = shader.space_of(exprs, place);
    space != AddressSpace::Function && access.writes()
}
