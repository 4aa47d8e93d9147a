//! Marks the indices of binding arrays that may differ between invocations.
//!
//! Direct3D otherwise lets a wave use one lane's index for all. The mark must stand in the
//! brackets themselves, so this runs after every transform that moves an index.
//!
//! ```wgsl
//! textureLoad(layers[input.layer], at, 0)
//! // becomes
//! textureLoad(layers[NonUniform(input.layer)], at, 0)
//! ```

use crate::analysis::{UniformLets, is_dynamically_uniform};
use crate::ast::*;
use crate::backends::hlsl::D3dOp;
use crate::transform::toolkit::{Term, edit};

pub fn mark_non_uniform_indices(shader: &mut Shader) {
    for id in shader.functions.ids() {
        let accesses = non_uniform_accesses(shader, &shader.functions[id]);
        if accesses.is_empty() {
            continue;
        }
        edit(shader, |b| {
            b.rebuild(id, |body| {
                accesses.into_iter().for_each(|access| mark(b.term(access)));
                b.keep_all(body);
            });
        });
    }
}

fn non_uniform_accesses(shader: &Shader, function: &Function) -> Vec<ExprId> {
    let (exprs, mut lets, mut accesses) = (&function.exprs, None, Vec::new());
    function.walk_exprs(|id| {
        if let ExprKind::Index(base, index) = exprs[id].kind
            && shader.types.bound(exprs[base].ty).1.is_some()
            && let lets = lets.get_or_insert_with(|| UniformLets::of(shader, function))
            && !is_dynamically_uniform(shader, exprs, lets, index)
        {
            accesses.push(id);
        }
    });
    accesses
}

fn mark(access: Term) {
    let is_constant_buffer = access.space() == AddressSpace::Uniform;
    access.map_operands(|operand| match operand {
        array if array.is_place() => array,
        // DXC 1.8 crashes ("llvm::cast<X>() argument of incompatible type") if inlining makes the
        // marked index of a `ConstantBuffer` constant. It folds a `max` only after that.
        index if is_constant_buffer => non_uniform(index.convert(Scalar::U32).max(0)),
        index => non_uniform(index),
    });
}

pub fn non_uniform(index: Term) -> Term {
    index.b.intrinsic(D3dOp::NonUniform, &[index.convert(Scalar::U32)], Type::U32)
}

/// The index in a mark, if `index` is one.
pub fn unmarked(index: Term) -> Option<Term> {
    let (D3dOp::NonUniform, operands) = D3dOp::of(index.kind())? else { return None };
    index.b.terms(operands).next()
}
