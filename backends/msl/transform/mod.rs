//! The transforms that only MSL needs.

mod argument_buffers;
mod array_lengths;
mod atomics;
mod bundle_globals;
mod gather_variables;
mod globals_as_parameters;
mod numeric;
mod packed_vectors;
mod stage_io;
mod subgroups;
mod switch_returns;
mod textures;
mod threadgroup_in_kernel;
mod threadgroup_struct;
mod unknown_zero;

pub use argument_buffers::use_argument_buffers;
pub use array_lengths::{ArrayLengths, is_runtime_sized_pointer};
pub use globals_as_parameters::{EntryArguments, pass_globals_as_parameters};
pub use numeric::lacks_compound_form;
pub use packed_vectors::access_packed_vectors;
pub use stage_io::declare_stage_io;
pub use subgroups::mask_ballots;
pub use switch_returns::hide_returns_in_switches;
pub use threadgroup_in_kernel::declare_threadgroup_in_kernel;
pub use threadgroup_struct::{pack_threadgroup_struct, threadgroup_length};
pub use unknown_zero::{UNKNOWN_ZERO, provide_unknown_zero};

use crate::ast::*;
use crate::builtins::{Builtin, Family};
use crate::transform::toolkit::{Builder, Rewrite, Term, rewrite};

/// Leaves only the operators and builtins that MSL has a name for. The rules share one walk.
pub fn lower_builtins(shader: &mut Shader) -> ArrayLengths {
    let mut lowering = MetalBuiltins::default();
    rewrite(shader, &mut lowering);
    lowering.lengths
}

#[derive(Default)]
struct MetalBuiltins {
    lengths: ArrayLengths,
}

#[inline]
fn may_change(exprs: &Exprs, expr: &Expr) -> bool {
    match expr.kind {
        ExprKind::Binary(op, ..) => numeric::replaces_operator(op, expr.ty),
        ExprKind::Convert(from) => expr.ty.is_integer() && exprs[from].ty.is_float(),
        ExprKind::Builtin(builtin, _) => super::builtins::spelling(builtin).is_none(),
        _ => false,
    }
}

impl Rewrite for MetalBuiltins {
    fn applies_to(&mut self, _: FunctionId, function: &Function) -> bool {
        function.exprs.nodes.items().iter().any(|expr| may_change(&function.exprs, expr))
    }

    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        self.sparse_tree(term, |_, exprs, expr| may_change(exprs, expr))
    }

    #[inline]
    fn expr<'b>(&mut self, term: Term<'b>) -> Option<Term<'b>> {
        let b = term.b;
        match term.kind() {
            ExprKind::Binary(op, left, right) if numeric::replaces_operator(op, term.ty) => {
                Some(numeric::operator(op, b.term(left), b.term(right)))
            }
            ExprKind::Convert(from) => numeric::to_integer(b.term(from), term.ty),
            ExprKind::Builtin(builtin, arguments) => match builtin.row().family {
                Family::Value => numeric::builtin(term, builtin, arguments),
                Family::Texture => textures::builtin(term, builtin, arguments),
                Family::Atomic => Some(atomics::atomic(term, builtin, arguments)),
                Family::Barrier => Some(atomics::barrier(b, builtin)),
                Family::Subgroup => subgroups::builtin(term, builtin, arguments),
                Family::Buffer => Some(self.lengths.of(b.operands(arguments))),
                Family::Derivative => None,
            },
            _ => None,
        }
    }

    fn may_replace(&self, _: &Builder, kind: &StmtKind) -> bool {
        matches!(kind, StmtKind::Evaluate(_))
    }

    fn stmt(&mut self, b: &Builder, stmt: Stmt) {
        if let StmtKind::Evaluate(call) = stmt.kind
            && let ExprKind::Builtin(Builtin::TextureStore, arguments) = b.term(call).kind()
        {
            return textures::store(b, arguments);
        }
        b.keep(stmt);
    }
}
