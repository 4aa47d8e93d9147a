//! The numeric operators and builtins that MSL has in another form.
//!
//! ```wgsl
//! let r = x % y; let both = a & b; let q = quantizeToF16(x);
//! // becomes
//! let r = Fmod(x, y); let both = a && b; let q = f32(f16(x));
//! ```

use crate::ast::*;
use crate::backends::msl::intrinsics::MetalOp;
use crate::backends::text::with_out_parameter;
use crate::builtins::Builtin;
use crate::transform::toolkit::Term;

const HALF_PAIR: Type = Type::vector(2, Scalar::F16);

/// C++ has no `%` of floats, and its `&` and `|` of two `bool`s give an `int`. Clang wants a
/// shifted vector's components and their counts to have one size.
#[inline]
pub fn replaces_operator(op: BinaryOp, result: Type) -> bool {
    match op {
        BinaryOp::Remainder => result.is_float(),
        BinaryOp::And | BinaryOp::Or => result == Type::BOOL,
        BinaryOp::ShiftLeft | BinaryOp::ShiftRight => result.is_wide() && result.is_vector(),
        _ => false,
    }
}

/// Whether `place op= value` must be spelled out. Metal documents `*=` by a matrix for no type.
pub fn lacks_compound_form(place: Term, op: BinaryOp, value: Term) -> bool {
    replaces_operator(op, place.ty) || op == BinaryOp::Multiply && value.ty.is_matrix()
}

/// After `pin_collective_conditions`, it does not matter that `&&` may skip an operand.
pub fn operator<'b>(op: BinaryOp, left: Term<'b>, right: Term<'b>) -> Term<'b> {
    match op {
        BinaryOp::And => left.binary(BinaryOp::LogicalAnd, right),
        BinaryOp::Or => left.binary(BinaryOp::LogicalOr, right),
        BinaryOp::ShiftLeft | BinaryOp::ShiftRight => {
            let shift = if op == BinaryOp::ShiftLeft {
                MetalOp::WideShiftLeft
            } else {
                MetalOp::WideShiftRight
            };
            left.b.intrinsic(shift, &[left, right.convert(Scalar::U64)], left.ty)
        }
        BinaryOp::Remainder => left.b.intrinsic(MetalOp::Fmod, &[left, right], left.ty),
        _ => unreachable!("MSL has `{}`", op.spelling()),
    }
}

/// Converts a float that has been clamped to fit. Under fast math, which is Metal's default, only
/// the precise `clamp` turns a NaN into a number. It takes only `float`, which holds every `half`.
pub fn to_integer(value: Term, to: Type) -> Option<Term> {
    let ExprKind::Builtin(Builtin::Clamp, arguments) = value.kind() else { return None };
    let wide = value.b.operands::<3>(arguments).map(|operand| operand.convert(Scalar::F32));
    Some(value.b.intrinsic(MetalOp::PreciseClamp, &wide, wide[0].ty).convert(to.scalar()?))
}

pub fn builtin(call: Term, builtin: Builtin, arguments: ExprList) -> Option<Term> {
    let (b, [value]) = (call.b, call.b.operands(arguments));
    Some(match builtin {
        Builtin::Frexp => split(call, value, "frexp_parts", "exponent", MetalOp::Frexp),
        Builtin::Modf => split(call, value, "modf_parts", "whole", MetalOp::Modf),
        Builtin::QuantizeToF16 => value.convert(Scalar::F16).convert(Scalar::F32),
        Builtin::Pack2x16float => value.convert(Scalar::F16).bitcast(Type::U32),
        Builtin::Unpack2x16float => value.bitcast(HALF_PAIR).convert(Scalar::F32),
        // The default `tanh` gives NaN above 45 (github.com/apache/tvm/pull/16438), and the
        // precise one, which does not (github.com/huggingface/candle/pull/2475), takes only `float`.
        Builtin::Tanh => {
            let wide = value.convert(Scalar::F32);
            b.intrinsic(MetalOp::PreciseTanh, &[wide], wide.ty).convert(value.ty.scalar()?)
        }
        _ => return None,
    })
}

/// Calls a function that returns the fraction of `value` and writes the rest to a reference.
fn split<'b>(
    call: Term<'b>,
    value: Term<'b>,
    helper: &'static str,
    rest: &'static str,
    function: MetalOp,
) -> Term<'b> {
    let b = call.b;
    b.call_helper(helper, [("value", value)], call.ty, |[value]| {
        b.return_(with_out_parameter(function, value, rest, call.ty));
    })
}
