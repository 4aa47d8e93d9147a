//! The parts of `frexp` and `ldexp`, for targets that lack them or whose own do something else.
//!
//! ```wgsl
//! ldexp(x, n)
//! // becomes, with the target's own way to scale,
//! let first = n >> 1;
//! scale(scale(x, first), n - first)
//! ```

use super::toolkit::{Term, select};

/// The word of a float that holds its sign, its exponent and the top of its fraction.
#[derive(Clone, Copy)]
pub struct FloatWord {
    /// How many lie below the exponent.
    pub fraction_bits: u32,
    pub bias: u32,
}

impl FloatWord {
    pub const F32: Self = Self { fraction_bits: 23, bias: 127 };
    pub const HIGH_OF_F64: Self = Self { fraction_bits: 20, bias: 1023 };

    /// The exponent as it is stored. It is 0 for a subnormal, which WGSL lets us take for zero.
    pub fn field(self, word: Term) -> Term {
        (word >> self.fraction_bits) & (2 * self.bias + 1)
    }

    /// The word with the exponent of a half, which makes a normal number the fraction of `frexp`.
    pub fn fraction(self, word: Term) -> Term {
        let sign_and_fraction = 1_u32 << 31 | ((1 << self.fraction_bits) - 1);
        (word & sign_and_fraction) | ((self.bias - 1) << self.fraction_bits)
    }

    /// The exponent of `frexp`, from a pinned [`Self::field`] as `i32`.
    pub fn exponent(self, field: Term) -> Term {
        select(field - (self.bias - 1), 0, field.eq(0))
    }
}

/// `ldexp` with a pinned exponent, from a `scale` that multiplies by a power of two. That power
/// alone may be out of range where the product is not, so each of two steps takes half.
pub fn scale_in_two_steps<'b>(
    value: Term<'b>,
    exponent: Term<'b>,
    scale: impl Fn(Term<'b>, Term<'b>) -> Term<'b>,
) -> Term<'b> {
    let first = (exponent >> 1).pin("first");
    scale(scale(value, first), exponent - first)
}
