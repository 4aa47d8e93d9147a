//! Takes apart the bitcasts of `f16` vectors, for targets that reinterpret only one pair at a time.
//!
//! ```wgsl
//! bitcast<vec2f>(halves)
//! // becomes
//! bitcast<vec2f>(vec2u(pack(halves.xy), pack(halves.zw)))
//! ```

use super::toolkit::Term;
use crate::types::{Scalar, Type};

/// How a target turns a `vec2<f16>` into a `u32`, and back.
pub struct HalfPairs {
    pub pack: fn(Term) -> Term,
    pub unpack: fn(Term) -> Term,
}

impl HalfPairs {
    pub const PAIR: Type = Type::vector(2, Scalar::F16);
    const TWO_WORDS: Type = Type::vector(2, Scalar::U32);

    /// `bitcast<ty>(value)`, if either has `f16` components. Neither may have 64-bit ones.
    pub fn bitcast<'b>(&self, value: Term<'b>, ty: Type) -> Option<Term<'b>> {
        match (value.ty.has(Scalar::F16), ty.has(Scalar::F16)) {
            (false, false) => None,
            (true, true) => Some(value),
            (true, false) => Some(self.words_of(value).bitcast(ty)),
            (false, true) => Some(self.halves_of(value, ty)),
        }
    }

    fn words_of<'b>(&self, halves: Term<'b>) -> Term<'b> {
        if halves.ty == Self::PAIR {
            return (self.pack)(halves);
        }
        let halves = halves.pin("halves");
        let words = [[0, 1], [2, 3]].map(|lanes| (self.pack)(halves.swizzle(&lanes)));
        halves.b.construct(Self::TWO_WORDS, &words)
    }

    fn halves_of<'b>(&self, value: Term<'b>, ty: Type) -> Term<'b> {
        if ty == Self::PAIR {
            return (self.unpack)(value.bitcast(Type::U32));
        }
        let words = value.bitcast(Self::TWO_WORDS).pin("words");
        words.b.construct(ty, &[0, 1].map(|lane| (self.unpack)(words.part(lane))))
    }
}
