//! What is done to a `double` through its two words, which HLSL gives for one value at a time.
//!
//! ```wgsl
//! bitcast<f64>(words)
//! // becomes
//! JoinDouble(words.x, words.y)
//! ```

use crate::backends::hlsl::D3dOp;
use crate::builtins::Builtin;
use crate::transform::toolkit::{Term, select};
use crate::transform::{FloatWord, scale_in_two_steps};
use crate::types::{Scalar, Type};

const DOUBLE: Type = Type::of(Scalar::F64);
const WORDS: Type = Type::vector(2, Scalar::U32);
const HIGH: FloatWord = FloatWord::HIGH_OF_F64;
const BIAS: u32 = HIGH.bias;

/// A bitcast between one `f64` and its words.
pub fn bitcast<'b>(value: Term<'b>, ty: Type) -> Option<Term<'b>> {
    let b = value.b;
    if ty == DOUBLE {
        let words = value.pin("words");
        return Some(b.intrinsic(D3dOp::JoinDouble, &[words.part(0), words.part(1)], ty));
    }
    (value.ty == DOUBLE).then(|| {
        b.call_helper("words_of_double", [("value", value)], WORDS, |[value]| {
            let [low, high] = ["low", "high"].map(|name| b.var(name, Type::U32, None));
            b.evaluate(b.intrinsic(D3dOp::SplitDouble, &[value, low, high], Type::VOID));
            b.return_(b.construct(WORDS, &[low.load(), high.load()]));
        })
    })
}

/// Clears the bits below the binary point.
pub fn trunc(value: Term) -> Term {
    each_lane("truncate", value, |value| {
        let (b, words) = (value.b, value.bitcast(WORDS).pin("words"));
        let field = exponent_field(words).pin("field");
        let below = (b.u32(BIAS + 52) - field.min(BIAS + 52)).pin("below");
        let low = select(words.part(0) >> below << below, 0, below.gt(31));
        let shift = select(below.max(32) - 32, 31, field.lt(BIAS)).pin("shift");
        b.construct(WORDS, &[low, words.part(1) >> shift << shift]).bitcast(DOUBLE)
    })
}

/// The fraction of `frexp`.
pub fn fraction(value: Term) -> Term {
    each_lane("fraction_of", value, |value| {
        let words = value.bitcast(WORDS).pin("words");
        let high = HIGH.fraction(words.part(1));
        let fraction = value.b.construct(WORDS, &[words.part(0), high]).bitcast(DOUBLE);
        select(fraction, 0, exponent_field(words).eq(0))
    })
}

/// The exponent of `frexp`.
pub fn exponent(value: Term) -> Term {
    by_lane(value, |value| {
        value.b.call_helper("exponent_of", [("value", value)], Type::I32, |[value]| {
            let field = exponent_field(value.bitcast(WORDS)).convert(Scalar::I32).pin("field");
            value.b.return_(HIGH.exponent(field));
        })
    })
}

pub fn ldexp<'b>(value: Term<'b>, exponent: Term<'b>) -> Term<'b> {
    let (b, limit) = (value.b, 2 * (BIAS as i32 - 1));
    let args = [("value", value), ("exponent", exponent)];
    b.call_helper("scale_by_power", args, value.ty, |[value, exponent]| {
        let whole = exponent.clamp(-limit, limit).pin("whole");
        b.return_(scale_in_two_steps(value, whole, |value, power| value * power_of_two(power)));
    })
}

/// Refines the `float` root of the fraction by Newton's method, which doubles its digits each time.
pub fn sqrt(value: Term) -> Term {
    each_lane("square_root", value, |value| {
        let half_power = (exponent(value) >> 1).pin("half_power");
        let scaled = ldexp(value, half_power * -2).pin("scaled");
        let estimate = scaled.convert(Scalar::F32).apply(Builtin::InverseSqrt);
        let mut inverse = estimate.convert(Scalar::F64).pin("inverse");
        for _ in 0..2 {
            let factor = inverse.like(1.5) - scaled * inverse * inverse * 0.5;
            inverse = (inverse * factor).pin("inverse");
        }
        let root = (scaled * inverse).pin("root");
        let error = value.b.builtin(Builtin::Fma, &[-root, root, scaled], DOUBLE);
        select(ldexp(root + error * inverse * 0.5, half_power), 0, fraction(value).eq(0))
    })
}

fn power_of_two(exponent: Term) -> Term {
    by_lane(exponent, |exponent| {
        let high = (exponent + BIAS).convert(Scalar::U32) << HIGH.fraction_bits;
        exponent.b.construct(WORDS, &[exponent.b.u32(0), high]).bitcast(DOUBLE)
    })
}

fn exponent_field(words: Term) -> Term {
    HIGH.field(words.part(1))
}

/// Calls the helper `name`, which is `body` of one `f64`, on each component.
fn each_lane<'b>(
    name: &'static str,
    value: Term<'b>,
    body: impl Fn(Term<'b>) -> Term<'b>,
) -> Term<'b> {
    let b = value.b;
    by_lane(value, |lane| {
        b.call_helper(name, [("value", lane)], DOUBLE, |[it]| b.return_(body(it)))
    })
}

fn by_lane<'b>(value: Term<'b>, scalar: impl Fn(Term<'b>) -> Term<'b>) -> Term<'b> {
    if value.ty.is_scalar() {
        return scalar(value);
    }
    let value = value.pin("value");
    let lanes: Vec<_> = (0..value.ty.width()).map(|lane| scalar(value.part(lane))).collect();
    value.b.construct(lanes[0].ty.with_width(value.ty.width()), &lanes)
}
