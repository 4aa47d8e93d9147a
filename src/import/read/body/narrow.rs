//! 16-bit integers, which standard WGSL lacks, but through which DXC loads and stores every `half`. As
//! a value, each is a `u32` whose high bits are zero. Only shared memory holds one as a `u16`.

use spirv::{Op, Word};
use wgslc_syntax::BinaryOp;

use super::Body;
use super::composites::construct;
use crate::builtins::Builtin;
use crate::import::read::families::{ids, is_between};
use crate::import::refusal::{Result, lacks, mistyped};
use crate::import::wgsl::{WgslExpr, WgslType};
use crate::types::Scalar;

const HALVES: WgslType = WgslType::Vector(2, Scalar::F16);

impl Body<'_, '_> {
    /// As `compute`, where the result or an operand may have 16-bit integers.
    pub(super) fn compute_any(
        &mut self,
        op: Op,
        result: Word,
        operands: &[Word],
    ) -> Result<WgslExpr> {
        use Op::*;
        let (ty, gives) =
            (&self.module.types.value(result)?, self.module.types.get(result)?.is_narrow);
        let takes = ids(op, operands).any(|id| self.module.narrow_values.contains(&id));
        let trim = |value| if gives { low_half(value) } else { value };
        match op {
            _ if !gives && !takes => self.compute(op, ty, operands),
            _ if is_between(op, VectorExtractDynamic, CompositeInsert) => {
                self.compute(op, ty, operands)
            }
            Undef | Select | IEqual | INotEqual | ConvertUToF | UDiv | UMod | ShiftRightLogical
            | BitwiseAnd | BitwiseOr | BitwiseXor | ULessThan | ULessThanEqual | UGreaterThan
            | UGreaterThanEqual => self.compute(op, ty, operands),
            IAdd | ISub | IMul | SNegate | Not | ShiftLeftLogical | UConvert | ConvertFToU
            | ConvertFToS => self.compute(op, ty, operands).map(trim),
            SConvert | ConvertSToF => {
                let [value] = self.numbers(operands)?;
                let value = if takes { extend_sign(value) } else { value };
                Ok(trim(value.convert(ty.scalar().ok_or_else(mistyped)?)))
            }
            Bitcast => {
                let [value] = self.numbers(operands)?;
                let mut halves = Vec::new();
                for component in self.components(&value) {
                    let cut = if takes { vec![component] } else { cut(component)? };
                    halves.extend(cut.into_iter().map(|half| self.bind(half)));
                }
                construct(ty, if gives { halves } else { join(&halves, ty)? })
            }
            _ => Err(lacks(format_args!("16-bit integers, which this `Op{op:?}` has"))),
        }
    }
}

fn low_half(value: WgslExpr) -> WgslExpr {
    let mask = WgslExpr::u32(0xffff).splat(value.ty.width());
    value.binary(BinaryOp::And, mask)
}

fn extend_sign(value: WgslExpr) -> WgslExpr {
    let signed = value.convert(Scalar::I32);
    WgslExpr::builtin(
        Builtin::ExtractBits,
        signed.ty.clone(),
        [signed, WgslExpr::u32(0), WgslExpr::u32(16)],
    )
}

/// The bits of a scalar, sixteen at a time, from the lowest.
fn cut(scalar: WgslExpr) -> Result<Vec<WgslExpr>> {
    match scalar.ty.scalar().map(Scalar::size) {
        Some(2) => {
            let pair = WgslExpr::construct(HALVES, vec![scalar, WgslExpr::float(Scalar::F16, 0.0)]);
            Ok(vec![pair.bitcast(&WgslType::U32)])
        }
        Some(4) => {
            let word = scalar.bitcast(&WgslType::U32);
            Ok(vec![low_half(word.clone()), word.binary(BinaryOp::ShiftRight, WgslExpr::u32(16))])
        }
        _ => Err(lacks("casts between 16-bit integers and 64 bits")),
    }
}

/// The components of `ty` that have these bits.
fn join(halves: &[WgslExpr], ty: &WgslType) -> Result<Vec<WgslExpr>> {
    let scalar = ty.scalar().ok_or_else(mistyped)?;
    let word = |[low, high]: &[WgslExpr; 2]| {
        let high = high.clone().binary(BinaryOp::ShiftLeft, WgslExpr::u32(16));
        low.clone().binary(BinaryOp::Or, high).bitcast(&WgslType::Scalar(scalar))
    };
    match scalar.size() {
        2 => Ok(halves.iter().map(|half| half.clone().bitcast(&HALVES).swizzle(&[0])).collect()),
        4 => Ok(halves.as_chunks().0.iter().map(word).collect()),
        _ => Err(lacks("casts between 16-bit integers and 64 bits")),
    }
}
