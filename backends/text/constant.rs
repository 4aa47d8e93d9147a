//! Constants, and the brackets of composite values.

use super::tables::is_long;
use super::{Brackets, Printer, float};
use crate::ast::Shader;
use crate::types::{Scalar, Type, TypeKind, Value};

impl Printer<'_> {
    /// Writes a constant in full, unless it is long and has a name.
    #[inline]
    pub fn value(&mut self, value: Value) {
        match value.ty.is_scalar() {
            true => self.literal(value),
            false => self.composite_value(value),
        }
    }

    #[inline(never)]
    fn composite_value(&mut self, value: Value) {
        match self.names.table(value).filter(|_| is_long(&self.shader.types, value.ty)) {
            Some(name) => self.name(name),
            None => self.spelled_out(value),
        }
    }

    /// Writes the parts of a constant that is not a scalar.
    pub(super) fn spelled_out(&mut self, value: Value) {
        let (Shader { types, constants, .. }, ty) = (self.shader, value.ty);
        if !ty.is_numeric()
            && let TypeKind::Atomic(integer) = types.kind(ty)
        {
            return self.value(Value::zero(integer));
        }
        if let Some((brackets, zero)) = value.is_zero().then(|| self.dialect.zero(ty)).flatten() {
            return self.bracketed(brackets, ty, |this| this.write(zero));
        }
        match ty.is_vector().then(|| constants.as_splat(value)).flatten() {
            Some(scalar) => self.bracketed(self.notation.splat, ty, |this| this.value(scalar)),
            None => self.composite(ty, constants.parts(types, value), Self::value),
        }
    }

    /// Writes the composite `ty` of all its `parts`.
    pub(super) fn composite<T>(
        &mut self,
        ty: Type,
        parts: impl Iterator<Item = T>,
        print: impl Fn(&mut Self, T),
    ) {
        let brackets = if ty.is_numeric() { Brackets::Call } else { self.notation.aggregate };
        self.bracketed(brackets, ty, |this| {
            this.separated((0..).zip(parts), |this, (index, part)| {
                if !ty.is_numeric() {
                    this.dialect.before_part(this, ty, index);
                }
                print(this, part);
            })
        });
    }

    #[inline]
    pub(super) fn bracketed(
        &mut self,
        brackets: Brackets,
        ty: Type,
        parts: impl FnOnce(&mut Self),
    ) {
        let close = self.open(brackets, ty);
        parts(self);
        close.into_iter().for_each(|close| self.out.push(close));
    }

    /// Writes what comes before the parts of `ty`, and returns what comes after them.
    fn open(&mut self, brackets: Brackets, ty: Type) -> Option<u8> {
        self.write_if(brackets == Brackets::Cast, "(");
        if brackets != Brackets::List {
            self.ty(ty);
        }
        let (open, close) = match brackets {
            Brackets::Call => (b'(', Some(b')')),
            Brackets::Cast => (b')', None),
            Brackets::TypedList | Brackets::List => (b'{', Some(b'}')),
        };
        self.out.push(open);
        close
    }

    fn literal(&mut self, value: Value) {
        let scalar = value.ty.scalar().expect("a literal is a scalar");
        let suffix = self.dialect.literal_suffix(scalar);
        match scalar {
            Scalar::Bool => return self.write(if value.as_bool() { "true" } else { "false" }),
            // 2147483648 is no `int`, so it cannot be negated.
            Scalar::I32 if value == Value::i32(i32::MIN) => return self.write("(-2147483647 - 1)"),
            Scalar::I64 if value.as_int() == i64::MIN => {
                return self.write_all(&["(-9223372036854775807", suffix, " - 1", suffix, ")"]);
            }
            Scalar::F16 | Scalar::F32 | Scalar::F64 | Scalar::AbstractFloat => {
                float::write(&mut self.out, value.as_float(), scalar)
            }
            Scalar::U64 => self.out.push_number(value.as_int() as u64),
            Scalar::I32 | Scalar::U32 | Scalar::I64 | Scalar::AbstractInt => {
                self.signed_number(value.as_int())
            }
            // No language has a suffix for these.
            Scalar::I16 | Scalar::U16 => {
                let digits = |this: &mut Self| this.signed_number(value.as_int());
                return self.bracketed(Brackets::Call, value.ty, digits);
            }
        }
        self.out.push_letters(suffix);
    }

    pub fn signed_number(&mut self, number: i64) {
        self.write_if(number < 0, "-");
        self.out.push_number(number.unsigned_abs());
    }
}
