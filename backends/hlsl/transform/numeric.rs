//! Numeric builtins that HLSL lacks, or whose namesakes there do something else.
//!
//! ```wgsl
//! modf(x)
//! // becomes
//! let whole = trunc(x);
//! ModfResult(x - whole, whole)
//! ```

use super::halves;
use crate::ast::ExprKind;
use crate::backends::hlsl::D3dOp;
use crate::builtins::Builtin;
use crate::transform::toolkit::{ExprRule, Term, select};
use crate::transform::{FloatWord, scale_in_two_steps};
use crate::types::{Scalar, Type};

pub fn rule<Rules>(builtin: Builtin) -> Option<ExprRule<Rules>> {
    Some(match builtin {
        Builtin::Frexp => |_, call| Some(frexp(call.operand(0), call.ty)),
        Builtin::Ldexp => |_, call| Some(ldexp(call.operands())),
        Builtin::Modf => |_, call| Some(modf(call.operand(0), call.ty)),
        Builtin::Pack2x16float => |_, call| Some(halves::pack2x16float(call.operand(0))),
        Builtin::Unpack2x16float => |_, call| Some(halves::unpack2x16float(call.operand(0))),
        _ => return None,
    })
}

/// Keeps an `i32` literal, which has no suffix, from choosing an overload of another type.
pub fn typed(value: Term) -> Term {
    match value.constant() {
        Some(_) if value.ty == Type::I32 => value.b.expr(ExprKind::Convert(value.id), value.ty),
        _ => value,
    }
}

/// Takes the bits apart. HLSL's `frexp` may drop the fraction's sign, and inside it the fault that
/// `fxc::shield_bitcasts` avoids is out of reach.
fn frexp<'b>(value: Term<'b>, result: Type) -> Term<'b> {
    let b = value.b;
    b.call_helper("fraction_and_exponent", [("value", value)], result, |[value]| {
        let wide = value.convert(Scalar::F32);
        let bits = wide.bits().pin("bits");
        let field = FloatWord::F32.field(bits).convert(Scalar::I32).pin("field");
        let scaled = FloatWord::F32.fraction(bits).bitcast(wide.ty);
        let fraction = narrow(select(scaled, 0, field.eq(0)), value.ty);
        let exponent = FloatWord::F32.exponent(field);
        b.return_(b.construct(result, &[fraction, exponent]).pin("result"));
    })
}

/// HLSL's multiplies by a power of two, which may overflow where the product would not.
fn ldexp<'b>([value, exponent]: [Term<'b>; 2]) -> Term<'b> {
    let b = value.b;
    let args = [("value", value), ("exponent", exponent)];
    b.call_helper("scale_by_power", args, value.ty, |[value, exponent]| {
        let scale = |wide: Term<'b>, power: Term<'b>| {
            b.intrinsic(D3dOp::ScaleByPower, &[wide, power.convert(Scalar::F32)], wide.ty)
        };
        let scaled = scale_in_two_steps(value.convert(Scalar::F32), exponent, scale);
        b.return_(narrow(scaled, value.ty));
    })
}

fn modf(value: Term, result: Type) -> Term {
    let value = value.pin("value");
    let whole = value.apply(Builtin::Trunc).pin("whole");
    value.b.construct(result, &[value - whole, whole])
}

fn narrow(wide: Term, ty: Type) -> Term {
    if ty.has(Scalar::F16) { wide.convert(Scalar::F16) } else { wide }
}
