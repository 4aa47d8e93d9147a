//! Constants, and the brackets of composite values.

use super::tables::is_long;
use super::{Construction, Dialect, Printer, float};
use crate::ast::Shader;
use crate::types::{Scalar, Type, TypeKind, Value};

impl<D: Dialect> Printer<'_, D> {
    /// Writes a constant in full, unless it is long and has a name.
    pub fn value(&mut self, value: Value) {
        if let Some(scalar) = value.ty.scalar().filter(|_| value.ty.is_scalar()) {
            return self.literal(value, scalar);
        }
        match self.names.table(value).filter(|_| is_long(&self.shader.types, value.ty)) {
            Some(name) => self.out.push_str(name),
            None => self.spelled_out(value),
        }
    }

    /// Writes the parts of a constant that is not a scalar.
    pub(super) fn spelled_out(&mut self, value: Value) {
        let Shader { types, constants, .. } = self.shader;
        if !value.ty.is_numeric()
            && let TypeKind::Atomic(integer) = types.kind(value.ty)
        {
            return self.value(Value::zero(integer));
        }
        if let Some(zero) = value.is_zero().then(|| self.dialect.zero(value.ty)).flatten() {
            return self.with_type(zero, value.ty);
        }
        match value.ty.is_vector().then(|| constants.as_splat(value)).flatten() {
            Some(scalar) => {
                self.composite(value.ty, Construction::Splat, |this| this.value(scalar))
            }
            None => self.composite(value.ty, Construction::Parts, |this| {
                this.parts(value.ty, constants.parts(types, value), Self::value)
            }),
        }
    }

    pub(super) fn composite(&mut self, ty: Type, how: Construction, parts: impl FnOnce(&mut Self)) {
        let [open, close] = self.dialect.brackets(ty, how);
        self.with_type(open, ty);
        parts(self);
        self.with_type(close, ty);
    }

    /// Writes the parts of a composite of type `ty`.
    pub(super) fn parts<T>(
        &mut self,
        ty: Type,
        parts: impl Iterator<Item = T>,
        print: impl Fn(&mut Self, T),
    ) {
        self.separated((0..).zip(parts), |this, (index, part)| {
            D::before_part(this, ty, index);
            print(this, part);
        });
    }

    /// Writes `text` with `ty` in place of `$T`.
    fn with_type(&mut self, text: &str, ty: Type) {
        match text.bytes().position(|byte| byte == b'$') {
            Some(marker) => {
                self.write(&text[..marker]);
                self.ty(ty);
                self.write(&text[marker + 2..]);
            }
            None => self.write(text),
        }
    }

    fn literal(&mut self, value: Value, scalar: Scalar) {
        match scalar {
            Scalar::Bool => return self.write(if value.as_bool() { "true" } else { "false" }),
            // 2147483648 is no `int`, so it cannot be negated.
            Scalar::I32 if value == Value::i32(i32::MIN) => return self.write("(-2147483647 - 1)"),
            Scalar::I64 if value.as_int() == i64::MIN => {
                let suffix = self.dialect.literal_suffix(scalar);
                return self.out.extend(["(-9223372036854775807", suffix, " - 1", suffix, ")"]);
            }
            Scalar::F16 | Scalar::F32 | Scalar::F64 | Scalar::AbstractFloat => {
                self.write(float::digits(&mut ryu::Buffer::new(), value.as_float(), scalar))
            }
            Scalar::U64 => self.number(value.as_int() as u64),
            Scalar::I32 | Scalar::U32 | Scalar::I64 | Scalar::AbstractInt => {
                self.number(value.as_int())
            }
            // No language has a suffix for these.
            Scalar::I16 | Scalar::U16 => {
                self.with_type("$T(", value.ty);
                self.number(value.as_int());
                return self.write(")");
            }
        }
        self.write(self.dialect.literal_suffix(scalar));
    }
}
