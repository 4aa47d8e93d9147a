//! Constant declarations.

use spirv::{Decoration, Op, Word};

use super::module::{ModuleWriter, UniversalLimit};
use super::{Declarations, UNDECLARED, WordList};
use crate::ast::{OverrideId, Shader};
use crate::types::{Scalar, Type, Value};

impl Declarations<'_> {
    #[inline]
    pub(super) fn constant(&mut self, value: Value) -> Word {
        if value.ty.is_scalar() {
            return self.scalar_constant(value);
        }
        let Some(index) = value.composite_index() else {
            let ty = self.ty(value.ty);
            return self.null(ty);
        };
        if self.composites[index] == UNDECLARED {
            self.composites[index] = self.declare_composite(value);
        }
        self.composites[index]
    }

    /// A `u32` constant.
    #[inline]
    pub(super) fn number(&mut self, number: u32) -> Word {
        let index = number as usize;
        if index >= self.small_numbers.len() {
            return self.scalar_constant(Value::u32(number));
        }
        if self.small_numbers[index] == UNDECLARED {
            self.small_numbers[index] = self.scalar_constant(Value::u32(number));
        }
        self.small_numbers[index]
    }

    /// The zero value of a declared type.
    pub(super) fn null(&mut self, ty: Word) -> Word {
        self.once((Op::ConstantNull, ty, 0), |module, id| {
            module.declarations.emit(Op::ConstantNull, [ty, id]);
        })
    }

    fn scalar_constant(&mut self, value: Value) -> Word {
        let ty = self.ty(value.ty);
        self.once((Op::Constant, ty, literal_bits(value)), |module, id| {
            let op = match value.ty {
                Type::BOOL if value.as_bool() => Op::ConstantTrue,
                Type::BOOL => Op::ConstantFalse,
                _ => Op::Constant,
            };
            emit_scalar(module, op, [ty, id], value);
        })
    }

    /// A kept override. One that the pipeline must supply is zero until it does.
    pub(super) fn specialization_constant(&mut self, id: OverrideId) -> Word {
        let kept = self.shader.kept_overrides[id.index()];
        let (value, ty) = (kept.default.unwrap_or(Value::zero(kept.ty)), self.ty(kept.ty));
        let op = match value.ty {
            Type::BOOL if value.as_bool() => Op::SpecConstantTrue,
            Type::BOOL => Op::SpecConstantFalse,
            _ => Op::SpecConstant,
        };
        let last_id = self.module.last_id();
        let constant = self.once((Op::SpecConstant, kept.id.into(), 0), |module, id| {
            emit_scalar(module, op, [ty, id], value);
            module.decorate(id, Decoration::SpecId, &[kept.id.into()]);
        });
        if constant > last_id {
            self.name(constant, kept.name);
        }
        constant
    }

    fn declare_composite(&mut self, value: Value) -> Word {
        let Shader { constants, types, .. } = self.shader;
        let ty = self.ty(value.ty);
        let parts = constants.parts(types, value);
        if !self.module.allows(UniversalLimit::PARTS, parts.len()) {
            return self.null(ty);
        }
        let mut ids = WordList::new();
        for part in parts {
            ids.push(self.constant(part));
        }
        let id = self.module.new_id();
        self.module.declarations.emit_list(Op::ConstantComposite, [ty, id], &ids);
        id
    }
}

#[inline(always)]
fn literal_bits(value: Value) -> u64 {
    use Scalar::*;

    match value.ty.scalar().expect("a literal is a scalar") {
        F16 => half_bits(value.as_float()),
        F32 | AbstractFloat => (value.as_float() as f32).to_bits().into(),
        F64 => value.as_float().to_bits(),
        Bool | I16 | U16 | I32 | U32 | I64 | U64 | AbstractInt => value.as_int().cast_unsigned(),
    }
}

#[cold]
fn half_bits(value: f64) -> u64 {
    half::f16::from_f64(value).to_bits().into()
}

/// A `bool` is in the opcode, and any other value follows it, low word first.
fn emit_scalar(module: &mut ModuleWriter, op: Op, head: [Word; 2], value: Value) {
    let bits = literal_bits(value);
    let length = match value.ty.scalar() {
        Some(Scalar::Bool) | None => 0,
        Some(scalar) => scalar.size().div_ceil(4) as usize,
    };
    module.declarations.emit_list(op, head, &[bits as Word, (bits >> 32) as Word][..length]);
}
