//! Subgroup and quad instructions.

use spirv::{GroupOperation, Op, Scope, Word};
use wgslc_syntax::BinaryOp;

use super::arithmetic::{Sign, as_integer_of};
use super::{Body, helpers, untranslatable};
use crate::builtins::Builtin;
use crate::import::binary::{enumerant, split};
use crate::import::read::families::is_between;
use crate::import::read::interface::Implicit;
use crate::import::refusal::{Result, lacks, mistyped};
use crate::import::wgsl::{Effects, Kind, WgslExpr, WgslType};
use crate::types::Scalar;

/// The builtins that reduce, scan inclusively and scan exclusively, and how they read integers.
fn folds(op: Op) -> Option<(&'static [Builtin], Sign)> {
    use super::arithmetic::Sign::*;
    use Builtin::*;
    Some(match op {
        Op::GroupNonUniformIAdd | Op::GroupNonUniformFAdd => {
            (&[SubgroupAdd, SubgroupInclusiveAdd, SubgroupExclusiveAdd], Either)
        }
        Op::GroupNonUniformIMul | Op::GroupNonUniformFMul => {
            (&[SubgroupMul, SubgroupInclusiveMul, SubgroupExclusiveMul], Either)
        }
        Op::GroupNonUniformSMin | Op::GroupNonUniformFMin => (&[SubgroupMin], Signed),
        Op::GroupNonUniformSMax | Op::GroupNonUniformFMax => (&[SubgroupMax], Signed),
        Op::GroupNonUniformUMin => (&[SubgroupMin], Unsigned),
        Op::GroupNonUniformUMax => (&[SubgroupMax], Unsigned),
        Op::GroupNonUniformBitwiseAnd | Op::GroupNonUniformLogicalAnd => (&[SubgroupAnd], Either),
        Op::GroupNonUniformBitwiseOr | Op::GroupNonUniformLogicalOr => (&[SubgroupOr], Either),
        Op::GroupNonUniformBitwiseXor | Op::GroupNonUniformLogicalXor => (&[SubgroupXor], Either),
        _ => return None,
    })
}

impl Body<'_, '_> {
    pub(super) fn subgroup(
        &mut self,
        op: Op,
        ty: &WgslType,
        operands: &[Word],
    ) -> Result<WgslExpr> {
        let ([scope], operands) = split(operands)?;
        if self.module.word(scope)? != Scope::Subgroup as Word {
            return Err(lacks("group operations but for a subgroup"));
        }
        if op == Op::GroupNonUniformElect {
            return Ok(together(Builtin::SubgroupElect, WgslType::BOOL, vec![]));
        }
        if let Some((builtins, sign)) = folds(op) {
            let ([operation], rest) = split(operands)?;
            let (name, [value]) =
                (enumerant(GroupOperation::from_u32, operation)?, self.numbers(rest)?);
            let missing = || lacks(format_args!("`{name:?}` for `Op{op:?}`"));
            let builtin = *builtins.get(operation as usize).ok_or_else(missing)?;
            return Ok(as_integer_of(exchange(builtin, sign.apply(value), None)?, ty));
        }
        if is_between(op, Op::GroupNonUniformInverseBallot, Op::GroupNonUniformBallotFindMSB) {
            return Ok(as_integer_of(self.read_ballot(op, operands)?, ty));
        }

        let [value] = self.numbers(operands)?;
        let lane = operands.get(1).map(|&id| self.value(id)).transpose()?;
        let known = lane.as_ref().and_then(WgslExpr::integer);
        let lane = lane.map(|lane| lane.convert(Scalar::U32));
        let (builtin, lane) = match (op, known) {
            (Op::GroupNonUniformAll, _) => {
                return Ok(together(Builtin::SubgroupAll, WgslType::BOOL, vec![value]));
            }
            (Op::GroupNonUniformAny, _) => {
                return Ok(together(Builtin::SubgroupAny, WgslType::BOOL, vec![value]));
            }
            (Op::GroupNonUniformBallot, _) => {
                return Ok(together(Builtin::SubgroupBallot, ty.clone(), vec![value]));
            }
            (Op::GroupNonUniformAllEqual, _) => {
                let first = exchange(Builtin::SubgroupBroadcastFirst, value.clone(), None)?;
                let is_same = WgslExpr::builtin(
                    Builtin::All,
                    WgslType::BOOL,
                    [value.binary(BinaryOp::Equal, first)],
                );
                return Ok(together(Builtin::SubgroupAll, WgslType::BOOL, vec![is_same]));
            }
            (Op::GroupNonUniformBroadcastFirst, _) => (Builtin::SubgroupBroadcastFirst, None),
            (Op::GroupNonUniformBroadcast, Some(0..128)) => (Builtin::SubgroupBroadcast, lane),
            (Op::GroupNonUniformBroadcast | Op::GroupNonUniformShuffle, _) => {
                (Builtin::SubgroupShuffle, lane)
            }
            (Op::GroupNonUniformShuffleXor, _) => (Builtin::SubgroupShuffleXor, lane),
            (Op::GroupNonUniformShuffleUp, _) => (Builtin::SubgroupShuffleUp, lane),
            (Op::GroupNonUniformShuffleDown, _) => (Builtin::SubgroupShuffleDown, lane),
            (Op::GroupNonUniformQuadBroadcast, Some(0..4)) => (Builtin::QuadBroadcast, lane),
            (Op::GroupNonUniformQuadBroadcast, _) => {
                return Err(lacks("quad broadcasts from a computed lane"));
            }
            (Op::GroupNonUniformQuadSwap, Some(0)) => (Builtin::QuadSwapX, None),
            (Op::GroupNonUniformQuadSwap, Some(1)) => (Builtin::QuadSwapY, None),
            (Op::GroupNonUniformQuadSwap, Some(2)) => (Builtin::QuadSwapDiagonal, None),
            _ => return Err(untranslatable(op)),
        };
        exchange(builtin, value, lane)
    }

    fn read_ballot(&self, op: Op, operands: &[Word]) -> Result<WgslExpr> {
        if op == Op::GroupNonUniformBallotBitExtract {
            let [ballot, lane] = self.numbers(operands)?;
            return Ok(helpers::has_lane(ballot, lane.convert(Scalar::U32)));
        }
        let lane = self.place(Implicit::Lane.id())?.expr;
        let size = self.place(Implicit::SubgroupSize.id())?.expr;
        let [ballot] = self.numbers(operands.last_chunk::<1>().ok_or_else(mistyped)?)?;
        let among = |count| ballot.clone().binary(BinaryOp::And, helpers::lanes_below(count));
        Ok(match op {
            Op::GroupNonUniformInverseBallot => helpers::has_lane(ballot, lane),
            Op::GroupNonUniformBallotBitCount => helpers::count_lanes(among(
                match enumerant(GroupOperation::from_u32, operands[0])? {
                    GroupOperation::Reduce => size,
                    GroupOperation::InclusiveScan => lane.binary(BinaryOp::Add, WgslExpr::u32(1)),
                    GroupOperation::ExclusiveScan => lane,
                    _ => return Err(mistyped()),
                },
            )),
            _ => helpers::outermost_lane(among(size), op == Op::GroupNonUniformBallotFindLSB),
        })
    }
}

fn together(builtin: Builtin, ty: WgslType, arguments: Vec<WgslExpr>) -> WgslExpr {
    WgslExpr::with_effects(Kind::Builtin(builtin), ty, arguments, Effects::CONVERGES)
}

/// WGSL passes no `bool` between lanes, so that goes as 0 or 1.
fn exchange(builtin: Builtin, value: WgslExpr, lane: Option<WgslExpr>) -> Result<WgslExpr> {
    match value.ty.scalar() {
        Some(Scalar::Bool) => {
            Ok(exchange(builtin, value.convert(Scalar::U32), lane)?.convert(Scalar::Bool))
        }
        Some(scalar) if scalar.is_wide() => Err(lacks("subgroup operations on 64 bits")),
        _ => Ok(together(builtin, value.ty.clone(), [value].into_iter().chain(lane).collect())),
    }
}
