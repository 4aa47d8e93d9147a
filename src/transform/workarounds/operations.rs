//! Writes single operations in another way.
//!
//! ```wgsl
//! clamp(v, low, high)    -x                                            n == 0u
//! // become
//! min(max(v, low), high) bitcast<f32>(bitcast<u32>(x) ^ 0x80000000)    n < 1u
//! ```

use super::comparison;
use crate::ast::{ExprId, ExprKind, Form, Shader, Stmt, StmtKind};
use crate::base::{BinaryOp, UnaryOp};
use crate::builtins::Builtin;
use crate::options::DeviceFeature;
use crate::options::Workaround::{self, *};
use crate::transform::scalarize::split;
use crate::transform::toolkit::{
    Builder, ExprRule, ExprRules, Node, Rewriter, Term, rewrite_where,
};
use crate::types::{Dimension, Scalar, Type, Value};

const SIGN: u32 = 1 << 31;

/// The rows that may have something to do in any shader.
const ROWS: [Workaround; 7] = [
    DepthComparison,
    CubeArrayComparison,
    VectorClamps,
    FloatClamps,
    FloatSigns,
    UnsignedZeroTests,
    PlanarReflections,
];
const HALF_ROWS: [Workaround; 2] = [HalfClamps, HalfBroadcasts];

pub fn avoid_faulty_operations(shader: &mut Shader) {
    shader.needs(Form::OPENED).precedes(Form::TARGET_BUILTINS);
    let has_any = |rows: &[Workaround]| rows.iter().any(|&row| shader.works_around(row));
    if has_any(&ROWS) || shader.needed_features.contains(DeviceFeature::F16) && has_any(&HALF_ROWS)
    {
        rewrite_where(shader, &mut FaultyOperations, |rules, shader, id| {
            shader.concerns(id, rules)
        });
    }
}

struct FaultyOperations;

impl ExprRules for FaultyOperations {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        let (ty, avoids) = (node.ty, |fault| node.shader.works_around(fault));
        let is_zero = |id| node.exprs.constant(id).is_some_and(Value::is_zero);
        let is_word = |id| node.at(id).ty.has(Scalar::U32);
        Some(match node.kind {
            ExprKind::Builtin(builtin, args) => {
                return of_builtin(node, builtin, &node.exprs[args]);
            }
            ExprKind::Unary(UnaryOp::Negate, _) if avoids(FloatSigns) && is_narrow_float(ty) => {
                |_, it| edit_bits(it.operand(0), |bits| bits ^ SIGN)
            }
            ExprKind::Binary(BinaryOp::Equal, left, right)
                if avoids(UnsignedZeroTests) && is_word(left) =>
            {
                match (is_zero(left), is_zero(right)) {
                    (_, true) => |_, test| Some(test.operand(0).lt(1)),
                    (true, _) => |_, test| Some(test.operand(1).lt(1)),
                    _ => return None,
                }
            }
            _ => return None,
        })
    }
}

impl Rewriter for FaultyOperations {
    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        term.rewritten(self)
    }

    /// Drops what is left of a broadcast whose result is unused.
    fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
        match stmt.kind {
            StmtKind::Evaluate(value) if matches!(b.term(value).kind(), ExprKind::Convert(_)) => {
                None
            }
            _ => Some(stmt),
        }
    }
}

fn of_builtin(call: Node, builtin: Builtin, args: &[ExprId]) -> Option<ExprRule<FaultyOperations>> {
    use Builtin::*;
    let (ty, avoids) = (call.ty, |fault| call.shader.works_around(fault));
    let first = || call.at(args[0]).ty;
    let is_float_vector = ty.is_float() && ty.is_vector();
    Some(match builtin {
        // A driver may fuse `min` and `max` into the clamp that it gets wrong.
        Clamp | Min | Max if avoids(VectorClamps) && is_float_vector => |_, call| split(call),
        Clamp
            if avoids(FloatClamps) && ty.is_float()
                || avoids(HalfClamps) && is_float_vector && ty.has(Scalar::F16) =>
        {
            |_, call| Some(call.operand(0).max(call.operand(1)).min(call.operand(2)))
        }
        Abs if avoids(FloatSigns) && is_narrow_float(ty) => |_, call| magnitude(call.operand(0)),
        Length if avoids(FloatSigns) && is_narrow_float(ty) && first() == ty => {
            |_, call| magnitude(call.operand(0))
        }
        Distance if avoids(FloatSigns) && is_narrow_float(ty) && first() == ty => {
            |_, call| magnitude(call.operand(0) - call.operand(1))
        }
        Reflect if avoids(PlanarReflections) && ty == Type::vector(2, Scalar::F32) => |_, call| {
            let (ray, normal) = (call.operand(0).pin("ray"), call.operand(1).pin("normal"));
            Some(ray - normal * (call.b.builtin(Dot, &[ray, normal], Type::F32) * 2))
        },
        SubgroupBroadcast if avoids(HalfBroadcasts) && ty.has(Scalar::F16) => |_, call| {
            let wide = call.operand(0).convert(Scalar::F32);
            let shared = call.b.builtin(SubgroupBroadcast, &[wide, call.operand(1)], wide.ty);
            Some(shared.without_effects().convert(Scalar::F16))
        },
        TextureSampleCompare | TextureSampleCompareLevel => {
            let texture = call.shader.types.as_texture(first())?;
            match texture.dimension {
                Dimension::D2 if avoids(DepthComparison) => |_, call| comparison::filter_flat(call),
                Dimension::Cube if avoids(CubeArrayComparison) && texture.arrayed => {
                    |_, call| comparison::filter_cube(call)
                }
                _ => return None,
            }
        }
        _ => return None,
    })
}

fn is_narrow_float(ty: Type) -> bool {
    ty.is_float() && !ty.is_wide()
}

fn magnitude(value: Term) -> Option<Term> {
    edit_bits(value, |bits| bits & !SIGN)
}

/// An `f16` passes through `f32`, which holds it exactly.
fn edit_bits<'b>(value: Term<'b>, edit: impl Fn(Term<'b>) -> Term<'b>) -> Option<Term<'b>> {
    let single = value.convert(Scalar::F32);
    Some(edit(single.bits()).bitcast(single.ty).convert(value.ty.scalar()?))
}
