//! The numeric operators and builtins that MSL has in another form.
//!
//! ```wgsl
//! let r = x % y; let both = a & b; let q = quantizeToF16(x);
//! // becomes
//! let r = Fmod(x, y); let both = a && b; let q = f32(f16(x));
//! ```

use super::builtins::MetalRule;
use super::short_integers;
use crate::ast::ExprKind;
use crate::backends::msl::intrinsics::MetalOp;
use crate::backends::text::with_out_parameter;
use crate::base::BinaryOp;
use crate::builtins::Builtin;
use crate::options::Workaround;
use crate::transform::toolkit::{Node, Term};
use crate::types::{Scalar, Type};

const HALF_PAIR: Type = Type::vector(2, Scalar::F16);

/// C++ has no `%` of floats, and its `&` and `|` of two `bool`s give an `int`. Clang wants a
/// shifted vector's components and their counts to have one size.
pub(super) fn operator(op: BinaryOp, result: Type) -> Option<MetalRule> {
    let is_wide_vector = || result.is_wide() && result.is_vector();
    Some(match op {
        _ if result.is_short_integer() => return short_integers::operator(Some(op), result),
        BinaryOp::Remainder if result.is_float() => {
            |_, term| Some(term.b.intrinsic(MetalOp::Fmod, &term.operands::<2>(), term.ty))
        }
        // After `pin_collective_conditions`, it does not matter that these may skip an operand.
        BinaryOp::And if result == Type::BOOL => {
            |_, term| Some(term.operand(0).binary(BinaryOp::LogicalAnd, term.operand(1)))
        }
        BinaryOp::Or if result == Type::BOOL => {
            |_, term| Some(term.operand(0).binary(BinaryOp::LogicalOr, term.operand(1)))
        }
        BinaryOp::ShiftLeft if is_wide_vector() => |_, it| Some(shift(it, MetalOp::WideShiftLeft)),
        BinaryOp::ShiftRight if is_wide_vector() => {
            |_, it| Some(shift(it, MetalOp::WideShiftRight))
        }
        _ => return None,
    })
}

/// Whether `place op= value` must be spelled out. Metal documents `*=` by a matrix for no type.
pub fn lacks_compound_form(place: Term, op: BinaryOp, value: Term) -> bool {
    operator(op, place.ty).is_some() || op == BinaryOp::Multiply && value.ty.is_matrix()
}

fn shift(term: Term, operator: MetalOp) -> Term {
    let [value, count] = term.operands();
    term.b.intrinsic(operator, &[value, count.convert(Scalar::U64)], term.ty)
}

/// Converts a float that has been clamped to fit. Under fast math, which is Metal's default, only
/// the precise `clamp` turns a NaN into a number. It takes only `float`, which holds every `half`.
pub(super) fn conversion(value: Node, to: Type) -> Option<MetalRule> {
    let is_clamped = matches!(value.kind, ExprKind::Builtin(Builtin::Clamp, _));
    (is_clamped && value.ty.is_float() && to.is_integer()).then_some(|_, term| {
        let wide = term.operand(0).operands::<3>().map(|operand| operand.convert(Scalar::F32));
        Some(term.b.intrinsic(MetalOp::PreciseClamp, &wide, wide[0].ty).convert(term.ty.scalar()?))
    })
}

pub(super) fn builtin(builtin: Builtin) -> Option<MetalRule> {
    use Scalar::{F16, F32};
    Some(match builtin {
        Builtin::Frexp => |_, call| Some(split(call, "frexp_parts", "exponent", MetalOp::Frexp)),
        Builtin::Modf => |_, call| Some(split(call, "modf_parts", "whole", MetalOp::Modf)),
        Builtin::QuantizeToF16 => |_, call| Some(call.operand(0).convert(F16).convert(F32)),
        Builtin::Pack2x16float => |_, call| Some(call.operand(0).convert(F16).bitcast(Type::U32)),
        Builtin::Unpack2x16float => |_, call| Some(call.operand(0).bitcast(HALF_PAIR).convert(F32)),
        // The default `tanh` gives NaN above 45 (github.com/apache/tvm/pull/16438), and the
        // precise one, which does not (github.com/huggingface/candle/pull/2475), takes only `float`.
        Builtin::Tanh => |_, call| {
            if !call.b.shader().works_around(Workaround::LargeTanh) {
                return None;
            }
            let wide = call.operand(0).convert(F32);
            Some(
                call.b.intrinsic(MetalOp::PreciseTanh, &[wide], wide.ty).convert(call.ty.scalar()?),
            )
        },
        _ => return None,
    })
}

/// Calls a `helper` around a function that returns a fraction and writes the `rest` to a reference.
fn split<'b>(
    call: Term<'b>,
    helper: &'static str,
    rest: &'static str,
    function: MetalOp,
) -> Term<'b> {
    call.b.call_helper(helper, [("value", call.operand(0))], call.ty, |[value]| {
        call.b.return_(with_out_parameter(function, value, rest, call.ty));
    })
}
