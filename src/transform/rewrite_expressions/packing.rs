//! Polyfills for the builtins that pack a vector into the equal fields of a `u32`, or unpack one.
//!
//! ```wgsl
//! unpack4xU8(word)
//! // becomes
//! (vec4(word) << vec4(24, 16, 8, 0)) >> vec4(24)
//! ```

use super::{Guarding, numeric};
use crate::base::BinaryOp;
use crate::builtins::Builtin;
use crate::transform::toolkit::Term;
use crate::types::{Scalar, Type};

pub(super) fn polyfill<'b>(cx: &Guarding, call: Term<'b>) -> Option<Term<'b>> {
    use Builtin::*;
    let (b, (builtin, args), value) = (call.b, call.as_builtin(), call.operand(0));
    Some(match builtin {
        Pack4xI8 | Pack4xU8 => pack(value),
        Pack4xI8Clamp => pack(value.clamp(-128, 127)),
        Pack4xU8Clamp => pack(value.min(255)),
        Pack4x8snorm | Pack2x16snorm => pack(quantize(value.clamp(-1, 1), Scalar::I32)),
        Pack4x8unorm | Pack2x16unorm => pack(quantize(value.clamp(0, 1), Scalar::U32)),
        Unpack4xI8 | Unpack4xU8 => unpack(value, call.ty),
        Unpack4x8snorm | Unpack2x16snorm => {
            normalize(unpack(value, call.ty.with_scalar(Scalar::I32))).max(-1)
        }
        Unpack4x8unorm | Unpack2x16unorm => {
            normalize(unpack(value, call.ty.with_scalar(Scalar::U32)))
        }
        Dot4I8Packed | Dot4U8Packed => {
            let [left, right] = b.operands(args).map(|arg| unpack(arg, call.ty.with_width(4)));
            numeric::integer_dot(cx, left, right)
                .unwrap_or_else(|| b.builtin(Dot, &[left, right], call.ty))
        }
        _ => return None,
    })
}

/// The bits in each field, when a vector of type `ty` is packed.
fn field_width(ty: Type) -> u32 {
    32 / ty.width()
}

/// The largest number in a field of the integer vector `ty`, which stands for 1.0.
fn largest(ty: Type) -> u32 {
    (1 << (field_width(ty) - u32::from(ty.has(Scalar::I32)))) - 1
}

fn quantize(value: Term, scalar: Scalar) -> Term {
    (value * largest(value.ty.with_scalar(scalar)) + 0.5).apply(Builtin::Floor).convert(scalar)
}

fn normalize(fields: Term) -> Term {
    fields.convert(Scalar::F32) / largest(fields.ty)
}

fn pack(vector: Term) -> Term {
    let (b, vector) = (vector.b, vector.convert(Scalar::U32));
    b.call_helper("pack_fields", [("vector", vector)], Type::U32, |[vector]| {
        let offsets = b.u32s(vector.ty.width(), |lane| lane * field_width(vector.ty));
        let fields = ((vector & largest(vector.ty)) << offsets).pin("fields");
        b.return_(numeric::fold_components(fields, BinaryOp::Or));
    })
}

/// Moves each field to the top and back down, which extends the sign of a signed one.
fn unpack(packed: Term, ty: Type) -> Term {
    let width = field_width(ty);
    let to_top = packed.b.u32s(ty.width(), |lane| 32 - (lane + 1) * width);
    (packed << to_top).bitcast(ty) >> (32 - width)
}
