//! Takes apart the bitcasts of 64-bit values.
//!
//! ```wgsl
//! bitcast<u64>(pair)
//! // becomes
//! u64(pair.x) | (u64(pair.y) << 32)
//! ```
//!
//! HLSL and GLSL cannot reinterpret one vector as another of a different width. They can only split
//! one `f64` into two words and join it again, and 64-bit integers need no more than shifts.

use super::toolkit::{ExprRule, ExprRules, Node, Term, apply_rules};
use crate::ast::{ExprKind, Form, Shader};
use crate::base::Extension;
use crate::types::{Scalar, Type};

const PAIR: Type = Type::vector(2, Scalar::U32);
const F64: Type = Type::of(Scalar::F64);

/// Leaves, of the bitcasts to or from 64 bits, only those between `i64` and `u64` of one shape, and
/// those between a scalar `f64` and `vec2<u32>`.
pub fn split_wide_bitcasts(shader: &mut Shader) {
    shader.needs(Form::SEQUENCED).precedes(Form::TARGET_BUILTINS);
    if [Extension::Int64, Extension::Float64].iter().any(|&wide| shader.extensions.contains(wide)) {
        apply_rules(shader, &mut Splitter);
    }
}

struct Splitter;

impl ExprRules for Splitter {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        match node.kind {
            ExprKind::Bitcast(value) if needs_split(node.at(value).ty, node.ty) => {
                Some(|_, cast| Some(from_pairs(&to_pairs(cast.operand(0)), cast.ty)))
            }
            _ => None,
        }
    }
}

fn needs_split(from: Type, to: Type) -> bool {
    match (from, to) {
        (F64, PAIR) | (PAIR, F64) => false,
        _ if from.is_wide() && to.is_wide() => from.is_float() || to.is_float(),
        _ => from.is_wide() || to.is_wide(),
    }
}

/// Each eight bytes of `value` as two words, the low one first.
fn to_pairs(value: Term) -> Vec<Term> {
    let (b, size) = (value.b, value.b.types().info(value.ty).size);
    if !value.ty.is_wide() {
        let words = value.bitcast(Type::vector(size / 4, Scalar::U32));
        if words.ty == PAIR {
            return vec![words];
        }
        let words = words.pin("words");
        return vec![words.swizzle(&[0, 1]), words.swizzle(&[2, 3])];
    }
    let value = value.pin("value");
    let split = |lane| match value.component(lane) {
        number if number.ty == F64 => number.bitcast(PAIR),
        integer => b.construct(PAIR, &integer.halves()),
    };
    (0..value.ty.width()).map(split).collect()
}

fn from_pairs<'b>(pairs: &[Term<'b>], ty: Type) -> Term<'b> {
    let assemble = |ty, parts: &[Term<'b>]| match *parts {
        [only] => only,
        _ => pairs[0].b.construct(ty, parts),
    };
    if !ty.is_wide() {
        return assemble(Type::vector(4, Scalar::U32), pairs).bitcast(ty);
    }
    let join = |pair: &Term<'b>| {
        if ty.is_float() {
            return pair.bitcast(F64);
        }
        let pair = pair.pin("pair");
        Term::from_halves([pair.part(0), pair.part(1)]).bitcast(ty.component())
    };
    assemble(ty, &pairs.iter().map(join).collect::<Vec<_>>())
}

#[cfg(test)]
mod tests {
    use crate::transform::testing::check;

    #[test]
    fn only_one_double_at_a_time_is_reinterpreted() {
        check!(
            "var<private> doubles: vec2<f64>; var<private> long: i64; var<private> floats: vec4f;
             @compute @workgroup_size(1) fn main() {
                 floats = bitcast<vec4f>(doubles);
                 doubles = bitcast<vec2<f64>>(floats);
                 long = bitcast<i64>(doubles.x) + bitcast<i64>(bitcast<u64>(long) + 1);
                 doubles.y = bitcast<f64>(bitcast<vec2u>(long));
             }",
            super::split_wide_bitcasts,
        );
    }
}
