//! Atomics on buffers, workgroup memory and textures.

use spirv::{MemorySemantics, Op, Word};
use wgslc_syntax::UnaryOp;

use super::arithmetic::{Sign, as_integer_of};
use super::{Body, Place, helpers, untranslatable};
use crate::builtins::Builtin;
use crate::import::binary::split;
use crate::import::read::module::Item;
use crate::import::refusal::{Result, lacks, mistyped};
use crate::import::wgsl::{WgslExpr, WgslStmt, WgslType};
use crate::types::Scalar;

/// The builtin for memory and that for a texel, and how they must read integers.
fn rule(op: Op) -> Option<(Builtin, Option<Builtin>, Sign)> {
    use super::arithmetic::Sign::*;
    use Builtin::*;
    Some(match op {
        Op::AtomicExchange => (AtomicExchange, None, Either),
        Op::AtomicFAddEXT => (AtomicAdd, None, Either),
        Op::AtomicIAdd | Op::AtomicIIncrement => (AtomicAdd, Some(TextureAtomicAdd), Either),
        Op::AtomicISub | Op::AtomicIDecrement => (AtomicSub, Some(TextureAtomicAdd), Either),
        Op::AtomicSMin => (AtomicMin, Some(TextureAtomicMin), Signed),
        Op::AtomicUMin => (AtomicMin, Some(TextureAtomicMin), Unsigned),
        Op::AtomicSMax => (AtomicMax, Some(TextureAtomicMax), Signed),
        Op::AtomicUMax => (AtomicMax, Some(TextureAtomicMax), Unsigned),
        Op::AtomicAnd => (AtomicAnd, Some(TextureAtomicAnd), Either),
        Op::AtomicOr => (AtomicOr, Some(TextureAtomicOr), Either),
        Op::AtomicXor => (AtomicXor, Some(TextureAtomicXor), Either),
        _ => return None,
    })
}

impl Body<'_, '_> {
    pub(super) fn atomic_store(&mut self, operands: &[Word]) -> Result<()> {
        let ([pointer, _, semantics, value], _) = split(operands)?;
        self.check_relaxed(semantics)?;
        self.store(&self.atomic_place(pointer)?, self.value(value)?)
    }

    /// An atomic on a texel gives no value.
    pub(super) fn atomic(&mut self, op: Op, operands: &[Word]) -> Result<Option<WgslExpr>> {
        let ([pointer, _, semantics], rest) = split(operands)?;
        self.check_relaxed(semantics)?;
        if let Item::Texel(texel) = self.item(pointer)? {
            return self.texel_atomic(op, texel, rest).map(|()| None);
        }
        let place = self.atomic_place(pointer)?;
        let (ty, address, space) = (place.value_type(), place.address(), place.space.into_str());
        let Some((builtin, _, sign)) = rule(op) else {
            return match op {
                Op::AtomicLoad => self.load(&place).map(Some),
                Op::AtomicCompareExchange | Op::AtomicCompareExchangeWeak => {
                    let [value, expected] = self.numbers(split::<1>(rest)?.1)?;
                    Ok(Some(helpers::compare_exchange(address, space, [expected, value])))
                }
                _ => Err(untranslatable(op)),
            };
        };
        let value = self.atomic_operand(op, &ty, rest)?;
        if !ty.is_integer() {
            return Ok(Some(WgslExpr::action(builtin, ty, vec![address, value])));
        }
        Ok(Some(match sign.apply(value.clone()).ty.scalar() {
            Some(scalar) if ty != WgslType::Scalar(scalar) => {
                let pick = if builtin == Builtin::AtomicMin { Builtin::Min } else { Builtin::Max };
                helpers::atomic_limit(address, space, value, pick, scalar)
            }
            _ => WgslExpr::action(builtin, ty, vec![address, value]),
        }))
    }

    fn texel_atomic(&mut self, op: Op, mut arguments: Vec<WgslExpr>, rest: &[Word]) -> Result<()> {
        let missing = || lacks(format_args!("`Op{op:?}` on this texture"));
        let (Some((in_memory, Some(builtin), sign)), WgslType::Texture(texture)) =
            (rule(op), &arguments[0].ty)
        else {
            return Err(missing());
        };
        let ty = WgslType::Scalar(texture.scalar());
        let mut value = self.atomic_operand(op, &ty, rest)?;
        if sign.apply(value.clone()).ty != ty {
            return Err(missing());
        }
        if in_memory == Builtin::AtomicSub {
            value = as_integer_of(value.convert(Scalar::I32).unary(UnaryOp::Negate), &ty);
        }
        arguments.push(value);
        self.emit(WgslStmt::Evaluate(WgslExpr::action(builtin, WgslType::Void, arguments)));
        Ok(())
    }

    fn atomic_operand(&self, op: Op, ty: &WgslType, rest: &[Word]) -> Result<WgslExpr> {
        let value = match op {
            Op::AtomicIIncrement | Op::AtomicIDecrement => WgslExpr::u32(1),
            _ => self.numbers(rest).map(|[value]| value)?,
        };
        let value = if ty.is_integer() { as_integer_of(value, ty) } else { value };
        Some(value).filter(|value| value.ty == *ty).ok_or_else(mistyped)
    }

    fn atomic_place(&self, pointer: Word) -> Result<Place> {
        let place = self.place(pointer)?;
        if place.is_atomic() {
            Ok(place)
        } else {
            Err(lacks("atomics on such floats, or in such memory"))
        }
    }

    /// An ordering has no effect unless it names the memory that it orders.
    fn check_relaxed(&self, semantics: Word) -> Result<()> {
        type Bits = MemorySemantics;
        let semantics = Bits::from_bits_retain(self.module.word(semantics)?);
        let orderings =
            Bits::ACQUIRE | Bits::RELEASE | Bits::ACQUIRE_RELEASE | Bits::SEQUENTIALLY_CONSISTENT;
        let memories = Bits::UNIFORM_MEMORY | Bits::WORKGROUP_MEMORY | Bits::IMAGE_MEMORY;
        if semantics.intersects(orderings) && semantics.intersects(memories) {
            return Err(lacks("atomics that acquire or release"));
        }
        Ok(())
    }
}
