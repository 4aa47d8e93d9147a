//! Subgroup matrices as the class `Matrix` of DXC's header `dx/linalg.h`.
//!
//! It has [loads, stores](super::matrix_transfers) and products. For the rest, each invocation goes over the components that
//! it holds.
//!
//! ```wgsl
//! subgroupMatrixScalarAdd(tile, bias)
//! // becomes, in a helper function,
//! for (var i = 0u; i < MatrixLength(tile); i++) { MatrixSet(tile, i, MatrixGet(tile, i) + bias); }
//! ```

use super::matrix_transfers::in_workgroup;
use crate::ast::{ExprKind, Form, Shader, Stmt, StmtKind};
use crate::backends::hlsl::D3dOp;
use crate::base::BinaryOp;
use crate::builtins::Builtin::*;
use crate::transform::toolkit::{Builder, Rewriter, Term, rewrite_where};
use crate::transform::{matrix_builtin, shape_of};
use crate::types::{MatrixComponent, SubgroupMatrix, Type, TypeKind};

/// Leaves no builtin of subgroup matrices. Those in buffers have gone already.
pub fn select_matrix_methods(shader: &mut Shader) {
    shader.needs(Form::TARGET_BUFFERS).precedes(Form::TARGET_BUILTINS);
    if shader.extensions.has_subgroup_matrices() {
        rewrite_where(shader, &mut MatrixMethods, |_, shader, id| {
            shader.nodes(id).any(|node| matrix_builtin(node.kind).is_some())
        });
    }
}

struct MatrixMethods;

impl Rewriter for MatrixMethods {
    /// Sequencing has left each of these builtins at the root.
    fn root<'b>(&mut self, call: Term<'b>) -> Term<'b> {
        let Some(builtin) = matrix_builtin(call.kind()) else { return call };
        match builtin {
            SubgroupMatrixFill => call.b.intrinsic(D3dOp::MatrixSplat, &[call.operand(0)], call.ty),
            SubgroupMatrixMultiplyAccumulate => product(call),
            SubgroupMatrixScalarAdd | SubgroupMatrixAdd => combined("add", BinaryOp::Add, call),
            SubgroupMatrixScalarSubtract | SubgroupMatrixSubtract => {
                combined("subtract", BinaryOp::Subtract, call)
            }
            SubgroupMatrixScalarMultiply => combined("scale", BinaryOp::Multiply, call),
            _ => in_workgroup(call),
        }
    }

    /// Drops a result that is ignored, which DXC would warn of.
    fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
        let is_idle = matches!(stmt.kind, StmtKind::Evaluate(value)
            if b.types().as_subgroup_matrix(b.term(value).ty).is_some()
                && !matches!(b.term(value).kind(), ExprKind::Call(..)));
        (!is_idle).then_some(stmt)
    }
}

fn product(call: Term) -> Term {
    let (b, [left, right, addend]) = (call.b, call.operands());
    let args = [("left", left), ("right", right), ("addend", addend)];
    b.call_helper("multiply_add", args, call.ty, |[left, right, addend]| {
        let sum = b.var("sum", call.ty, Some(addend));
        perform(D3dOp::MatrixAddProduct, [sum, left, right]);
        b.return_(sum.load());
    })
}

/// `op` of each component and a scalar, or the same component of another matrix. Integers wrap.
fn combined<'b>(name: &'static str, op: BinaryOp, call: Term<'b>) -> Term<'b> {
    let (b, [matrix, other]) = (call.b, call.operands());
    let shape = shape_of(call);
    let ((wide, casts), scalar) = (widened(b, shape), Type::of(shape.component.scalar()));
    b.call_helper(name, [("matrix", matrix), ("other", other)], call.ty, |values| {
        let [matrix, other] = values.map(|value| match casts {
            Some([widen, _]) if !value.ty.is_scalar() => b.intrinsic(widen, &[value], wide),
            _ => value,
        });
        let (result, other) = (b.var("result", wide, Some(matrix)), other.pin("other"));
        for_each_component(result, |index| {
            let [left, right] = [result, other].map(|value| match value.ty.is_scalar() {
                true => value,
                false => b.intrinsic(D3dOp::MatrixGet, &[value, index], scalar),
            });
            let value = match casts {
                _ if scalar.is_float() => left.binary(op, right),
                None => left.bits().binary(op, right.bits()).bitcast(scalar),
                Some(_) => low_byte(left.bits().binary(op, right.bits()), scalar),
            };
            perform(D3dOp::MatrixSet, [result, index, value]);
        });
        b.return_(
            casts.map_or(result.load(), |[_, narrow]| b.intrinsic(narrow, &[result], call.ty)),
        );
    })
}

/// `matrix` is a leaf, and so is the index that `body` is given.
pub(super) fn for_each_component<'b>(matrix: Term<'b>, body: impl FnOnce(Term<'b>)) {
    let b = matrix.b;
    let count = b.intrinsic(D3dOp::MatrixLength, &[matrix], Type::U32).pin("count");
    b.for_range(b.u32(0), count, 1, |index| body(index.pin("index")));
}

pub(super) fn perform<const N: usize>(op: D3dOp, operands: [Term; N]) {
    let b = operands[0].b;
    b.evaluate(b.intrinsic(op, &operands, Type::VOID));
}

/// Extends the lowest byte to an `i32` or a `u32`.
pub(super) fn low_byte(bits: Term, scalar: Type) -> Term {
    (bits << 24).bitcast(scalar) >> 24
}

/// Only a matrix of HLSL's own scalars shows its components. This is such a type, with the casts to
/// and from it if `shape` is one of bytes.
pub(super) fn widened(b: &Builder, shape: SubgroupMatrix) -> (Type, Option<[D3dOp; 2]>) {
    let (component, casts) = match shape.component {
        MatrixComponent::I8 => {
            (MatrixComponent::I32, Some([D3dOp::MatrixToI32, D3dOp::MatrixToI8]))
        }
        MatrixComponent::U8 => {
            (MatrixComponent::U32, Some([D3dOp::MatrixToU32, D3dOp::MatrixToU8]))
        }
        own => (own, None),
    };
    let kind = TypeKind::SubgroupMatrix(SubgroupMatrix { component, ..shape });
    (b.shader_mut().types.intern(kind), casts)
}
