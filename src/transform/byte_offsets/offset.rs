//! Byte offsets, kept in parts so that what is known while compiling is not computed at run time.

use crate::transform::toolkit::{Builder, Term};
use crate::types::Scalar;

/// A distance from the start of a buffer.
#[derive(Clone, Copy)]
pub struct Offset<'b> {
    b: &'b Builder,
    variable: Option<Variable<'b>>,
    constant: u32,
}

/// `count * scale` bytes, which is a multiple of `align`.
#[derive(Clone, Copy)]
struct Variable<'b> {
    count: Term<'b>,
    scale: u32,
    align: u32,
}

impl<'b> Offset<'b> {
    pub fn zero(b: &'b Builder) -> Self {
        Self { b, variable: None, constant: 0 }
    }

    /// A `u32` that is known to be a multiple of `align`.
    pub fn aligned(bytes: Term<'b>, align: u32) -> Self {
        let zero = Self::zero(bytes.b);
        match bytes.constant() {
            Some(bytes) => zero.plus(bytes.as_int() as u32),
            None => Self { variable: Some(Variable { count: bytes, scale: 1, align }), ..zero },
        }
    }

    pub fn plus(self, bytes: u32) -> Self {
        Self { constant: self.constant.wrapping_add(bytes), ..self }
    }

    /// The offset of element `index` of an array that starts here.
    pub fn element(self, index: Term<'b>, stride: u32) -> Self {
        if let Some(index) = index.constant() {
            return self.plus((index.as_int() as u32).wrapping_mul(stride));
        }
        let (count, align) = (index.convert(Scalar::U32), power_of_two_in(stride));
        let variable = match self.variable {
            None => Variable { count, scale: stride, align },
            Some(outer) => {
                let scale = power_of_two_in(outer.scale | stride);
                let count = times(outer.count, outer.scale / scale) + times(count, stride / scale);
                Variable { count, scale, align: align.min(outer.align) }
            }
        };
        Self { variable: Some(variable), ..self }
    }

    /// Evaluates the variable part here and now, ahead of several uses.
    pub fn pin(mut self) -> Self {
        if let Some(Variable { count, scale, .. }) = &mut self.variable {
            *count = count.pin(if *scale == 1 { "offset" } else { "index" });
        }
        self
    }

    /// A power of two that is known to divide the offset.
    pub fn alignment(self) -> u32 {
        power_of_two_in(self.constant | self.variable.map_or(1 << 31, |variable| variable.align))
    }

    pub fn bytes(self) -> Term<'b> {
        self.in_units(1)
    }

    /// [`Self::bytes`] for the offset's only use, which need not copy its variable part.
    pub fn into_bytes(self) -> Term<'b> {
        self.into_units(1)
    }

    /// `offset / unit`, for a power of two.
    pub fn in_units(mut self, unit: u32) -> Term<'b> {
        if let Some(Variable { count, .. }) = &mut self.variable {
            *count = count.copy();
        }
        self.into_units(unit)
    }

    fn into_units(self, unit: u32) -> Term<'b> {
        let variable = match self.variable {
            None => return self.b.u32(self.constant / unit),
            Some(Variable { align, .. }) if align < unit => return self.into_bytes() / unit,
            Some(Variable { count, scale, .. }) if scale.is_multiple_of(unit) => {
                times(count, scale / unit)
            }
            Some(Variable { count, scale, .. }) => times(count, scale) / unit,
        };
        match self.constant / unit {
            0 => variable,
            constant => variable + constant,
        }
    }

    /// `offset % group / unit`, for powers of two.
    pub fn lane(self, unit: u32, group: u32) -> Term<'b> {
        match self.variable {
            Some(Variable { align, .. }) if align < group => self.in_units(unit) % (group / unit),
            _ => self.b.u32(self.constant % group / unit),
        }
    }
}

fn times(count: Term, factor: u32) -> Term {
    if factor == 1 { count } else { count * factor }
}

/// The greatest power of two that divides `number`, which is not 0.
fn power_of_two_in(number: u32) -> u32 {
    1 << number.trailing_zeros()
}
