//! The scalar types and operators of LLVM, and how a routine of them is built: constants and
//! branches are folded as they are added.

mod branches;
mod fold;
mod simplify;
#[cfg(test)]
mod tests;
mod text;

use strum::IntoStaticStr;

pub use self::fold::Number;
use super::operations::DxilOp;
use crate::backends::ssa::{InstructionSet, Routine, RoutineBuilder, ValueId};

impl InstructionSet for DxilOp {
    type Type = Primitive;

    const VOID: Primitive = Primitive::Void;
}

/// The type of a value. An integer has no sign: the operators do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Primitive {
    Void,
    I1,
    I8,
    I16,
    I32,
    I64,
    F16,
    F32,
    F64,
    /// A handle, a pointer or several results, which no variable may hold.
    Opaque,
}

impl Primitive {
    pub fn bits(self) -> u32 {
        match self {
            Self::Void | Self::Opaque => 0,
            Self::I1 => 1,
            Self::I8 => 8,
            Self::I16 | Self::F16 => 16,
            Self::I32 | Self::F32 => 32,
            Self::I64 | Self::F64 => 64,
        }
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::F16 | Self::F32 | Self::F64)
    }
}

/// Both operands have the type of the result, even those of a shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Arithmetic {
    Add,
    Sub,
    Mul,
    UDiv,
    SDiv,
    URem,
    SRem,
    Shl,
    LShr,
    AShr,
    And,
    Or,
    Xor,
    FAdd,
    FSub,
    FMul,
    FDiv,
}

/// Of the comparisons of floats, only `FNe` holds for a NaN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Predicate {
    Eq,
    Ne,
    ULt,
    ULe,
    SLt,
    SLe,
    FEq,
    FNe,
    FLt,
    FLe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Cast {
    Truncate,
    ZeroExtend,
    SignExtend,
    FloatToUnsigned,
    FloatToSigned,
    UnsignedToFloat,
    SignedToFloat,
    NarrowFloat,
    WidenFloat,
    Bitcast,
}

impl Routine<DxilOp> {
    pub fn number(&self, value: ValueId) -> Option<Number> {
        self.bits(value).map(|bits| Number { ty: self[value].ty, bits })
    }
}

impl RoutineBuilder<DxilOp> {
    pub fn constant(&mut self, Number { ty, bits }: Number) -> ValueId {
        self.literal(ty, bits)
    }

    /// The low bits of `value`, as an integer or a boolean.
    pub fn integer(&mut self, ty: Primitive, value: i64) -> ValueId {
        self.constant(Number::new(ty, value as u64))
    }

    pub fn word(&mut self, value: u32) -> ValueId {
        self.integer(Primitive::I32, value.into())
    }

    pub fn float(&mut self, ty: Primitive, value: f64) -> ValueId {
        self.constant(Number::rounded(ty, value))
    }

    pub fn extract(&mut self, results: ValueId, index: u32, ty: Primitive) -> ValueId {
        self.pure(DxilOp::Extract(index as u8), ty, &[results])
    }
}
