//! Subgroup and quad builtins as group instructions, which name their scope and operand type.
//!
//! ```wgsl
//! let before = subgroupExclusiveAdd(n); let beside = quadSwapY(x);
//! // becomes
//! let before = GroupNonUniformIAdd(Subgroup, Literal(ExclusiveScan), n);
//! let beside = GroupNonUniformQuadSwap(Subgroup, x, 1);
//! ```

use spirv::{GroupOperation, Scope};

use crate::backends::spirv::intrinsics::{SpirvOp, literal};
use crate::backends::spirv::scalars::by_kind;
use crate::builtins::Builtin::{self, *};
use crate::transform::toolkit::Term;
use crate::types::{Scalar, Type};

pub fn builtin(call: Term) -> Term {
    let (b, (builtin, arguments)) = (call.b, call.as_builtin());
    let mut operands = vec![b.u32(Scope::Subgroup as u32)];
    let instruction = match arithmetic(builtin, call.ty) {
        Some(instruction) => {
            operands.push(literal(b, group_operation(builtin) as u32));
            instruction
        }
        None => communication(builtin),
    };
    let mut arguments = b.terms(arguments);
    operands.extend(arguments.next());
    // WGSL also allows a signed lane number.
    operands.extend(arguments.map(|lane| lane.convert(Scalar::U32)));
    operands.extend(quad_direction(builtin).map(|direction| b.u32(direction)));
    b.intrinsic(instruction, &operands, call.ty)
}

fn arithmetic(builtin: Builtin, ty: Type) -> Option<SpirvOp> {
    use SpirvOp::*;
    Some(match builtin {
        SubgroupAdd | SubgroupExclusiveAdd | SubgroupInclusiveAdd => {
            by_kind(ty, GroupNonUniformFAdd, GroupNonUniformIAdd, GroupNonUniformIAdd)
        }
        SubgroupMul | SubgroupExclusiveMul | SubgroupInclusiveMul => {
            by_kind(ty, GroupNonUniformFMul, GroupNonUniformIMul, GroupNonUniformIMul)
        }
        SubgroupMax => by_kind(ty, GroupNonUniformFMax, GroupNonUniformSMax, GroupNonUniformUMax),
        SubgroupMin => by_kind(ty, GroupNonUniformFMin, GroupNonUniformSMin, GroupNonUniformUMin),
        SubgroupAnd => GroupNonUniformBitwiseAnd,
        SubgroupOr => GroupNonUniformBitwiseOr,
        SubgroupXor => GroupNonUniformBitwiseXor,
        _ => return None,
    })
}

fn group_operation(builtin: Builtin) -> GroupOperation {
    match builtin {
        SubgroupExclusiveAdd | SubgroupExclusiveMul => GroupOperation::ExclusiveScan,
        SubgroupInclusiveAdd | SubgroupInclusiveMul => GroupOperation::InclusiveScan,
        _ => GroupOperation::Reduce,
    }
}

fn communication(builtin: Builtin) -> SpirvOp {
    match builtin {
        SubgroupAll => SpirvOp::GroupNonUniformAll,
        SubgroupAny => SpirvOp::GroupNonUniformAny,
        SubgroupBallot => SpirvOp::GroupNonUniformBallot,
        SubgroupBroadcast => SpirvOp::GroupNonUniformBroadcast,
        SubgroupBroadcastFirst => SpirvOp::GroupNonUniformBroadcastFirst,
        SubgroupElect => SpirvOp::GroupNonUniformElect,
        SubgroupShuffle => SpirvOp::GroupNonUniformShuffle,
        SubgroupShuffleDown => SpirvOp::GroupNonUniformShuffleDown,
        SubgroupShuffleUp => SpirvOp::GroupNonUniformShuffleUp,
        SubgroupShuffleXor => SpirvOp::GroupNonUniformShuffleXor,
        QuadBroadcast => SpirvOp::GroupNonUniformQuadBroadcast,
        QuadSwapDiagonal | QuadSwapX | QuadSwapY => SpirvOp::GroupNonUniformQuadSwap,
        _ => unreachable!("`{}` has no group instruction", builtin.into_str()),
    }
}

fn quad_direction(builtin: Builtin) -> Option<u32> {
    match builtin {
        QuadSwapX => Some(0),
        QuadSwapY => Some(1),
        QuadSwapDiagonal => Some(2),
        _ => None,
    }
}
