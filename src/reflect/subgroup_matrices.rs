//! The shapes of subgroup matrices that an entry point uses, which a device must list.

use std::collections::BTreeSet;

use crate::ast::{EntryDeclaration, ExprKind, Program};
use crate::budget::{Budget, Work};
use crate::builtins::Builtin;
use crate::types::{Contents, MatrixComponent, SubgroupMatrix, Type};

/// A product of `m` by `k` and `k` by `n`, as WebGPU's `GPUSubgroupMatrixConfig` has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct MatrixProduct {
    /// The components of the two factors.
    pub component: MatrixComponent,
    /// The components of the result.
    pub result_component: MatrixComponent,
    /// The rows of the result.
    pub m: u32,
    /// The columns of the result.
    pub n: u32,
    /// The columns of the left factor, and the rows of the right one.
    pub k: u32,
}

/// Each list is sorted, and has no repeats.
pub fn matrices_of(
    program: &Program,
    entry: &EntryDeclaration,
    budget: &Budget,
) -> (Vec<SubgroupMatrix>, Vec<MatrixProduct>) {
    use Builtin::{CoopMultiplyAdd, SubgroupMatrixMultiply, SubgroupMatrixMultiplyAccumulate};
    let Program { types, extensions, functions, .. } = program;
    if !extensions.has_subgroup_matrices() {
        return Default::default();
    }
    let (mut pending, mut products) = (Vec::<Type>::new(), BTreeSet::new());
    for function in entry.uses.functions.iter().map(|&id| &functions[id]) {
        let exprs = &function.exprs;
        budget.spend(Work::Step, exprs.nodes.len() + function.locals.len(), function.name.span());
        pending.extend(function.locals.items().iter().map(|local| local.ty));
        for expr in exprs.nodes.items() {
            pending.push(expr.ty);
            if let ExprKind::Builtin(
                SubgroupMatrixMultiply | SubgroupMatrixMultiplyAccumulate | CoopMultiplyAdd,
                args,
            ) = expr.kind
                && let Some(left) = types.as_subgroup_matrix(exprs[exprs[args][0]].ty)
                && let Some(result) = types.as_subgroup_matrix(expr.ty)
            {
                products.insert(MatrixProduct {
                    component: left.component,
                    result_component: result.component,
                    m: result.rows,
                    n: result.columns,
                    k: left.columns,
                });
            }
        }
    }
    let (mut seen, mut matrices) = (BTreeSet::new(), BTreeSet::new());
    while let Some(ty) = pending.pop() {
        if types.holds(ty, Contents::SUBGROUP_MATRIX) && seen.insert(ty) {
            budget.spend(Work::Step, types.members(ty).len(), None);
            matrices.extend(types.as_subgroup_matrix(ty));
            pending.extend(types.parts(ty));
        }
    }
    (matrices.into_iter().collect(), products.into_iter().collect())
}
