//! Subgroup and quad builtins as wave intrinsics.
//!
//! HLSL has no inclusive scans and no relative shuffles, and its bitwise reductions take only
//! unsigned integers. Nor does it number the waves of a workgroup.
//!
//! ```wgsl
//! subgroupInclusiveAdd(x)
//! // becomes
//! WavePrefixSum(x) + x
//! ```

use super::numeric::typed;
use crate::ast::{Global, Shader};
use crate::backends::hlsl::D3dOp;
use crate::base::BinaryOp;
use crate::builtins::Builtin::{self, *};
use crate::transform::toolkit::{Builder, Term};
use crate::types::{AddressSpace, Scalar, Type, TypeKind};

fn operation(builtin: Builtin) -> D3dOp {
    match builtin {
        SubgroupAdd => D3dOp::WaveSum,
        SubgroupExclusiveAdd | SubgroupInclusiveAdd => D3dOp::WavePrefixSum,
        SubgroupMul => D3dOp::WaveProduct,
        SubgroupExclusiveMul | SubgroupInclusiveMul => D3dOp::WavePrefixProduct,
        SubgroupMax => D3dOp::WaveMax,
        SubgroupMin => D3dOp::WaveMin,
        SubgroupAnd => D3dOp::WaveBitAnd,
        SubgroupOr => D3dOp::WaveBitOr,
        SubgroupXor => D3dOp::WaveBitXor,
        SubgroupAll => D3dOp::WaveAll,
        SubgroupAny => D3dOp::WaveAny,
        SubgroupBallot => D3dOp::WaveBallot,
        SubgroupBroadcastFirst => D3dOp::WaveReadFirst,
        SubgroupElect => D3dOp::WaveIsFirstLane,
        SubgroupBroadcast | SubgroupShuffle | SubgroupShuffleDown | SubgroupShuffleUp
        | SubgroupShuffleXor => D3dOp::WaveReadAt,
        QuadBroadcast => D3dOp::QuadReadAt,
        QuadSwapX => D3dOp::QuadReadAcrossX,
        QuadSwapY => D3dOp::QuadReadAcrossY,
        QuadSwapDiagonal => D3dOp::QuadReadAcrossDiagonal,
        _ => unreachable!("Direct3D has no wave operation for {builtin:?}"),
    }
}

pub fn builtin<'b>(call: Term<'b>) -> Term<'b> {
    let (builtin, args) = call.as_builtin();
    let (b, op) = (call.b, operation(builtin));
    let mut args = b.terms(args);
    let Some(value) = args.next() else { return b.intrinsic(op, &[], call.ty) };
    if let Some(lane) = args.next() {
        let lane = match builtin {
            SubgroupShuffleDown => lane_index(b) + lane,
            SubgroupShuffleUp => lane_index(b) - lane,
            SubgroupShuffleXor => lane_index(b) ^ lane,
            SubgroupBroadcast | SubgroupShuffle | QuadBroadcast => lane.convert(Scalar::U32),
            _ => unreachable!("{builtin:?} names no lane"),
        };
        return b.intrinsic(op, &[typed(value), lane], call.ty);
    }
    let unsigned = || if value.ty.is_integer() { value.bits() } else { value };
    let across = |operand: Term<'b>| b.intrinsic(op, &[operand], operand.ty);
    let including_own = |combine| {
        let own = unsigned().pin("value");
        across(own).binary(combine, own).bitcast(call.ty)
    };
    match builtin {
        SubgroupInclusiveAdd => including_own(BinaryOp::Add),
        SubgroupInclusiveMul => including_own(BinaryOp::Multiply),
        SubgroupAnd | SubgroupOr | SubgroupXor => across(unsigned()).bitcast(call.ty),
        _ => b.intrinsic(op, &[typed(value)], call.ty),
    }
}

pub fn lane_index(b: &Builder) -> Term<'_> {
    b.intrinsic(D3dOp::WaveLaneIndex, &[], Type::U32)
}

pub fn lane_count(b: &Builder) -> Term<'_> {
    b.intrinsic(D3dOp::WaveLaneCount, &[], Type::U32)
}

/// Has each subgroup draw a number from a counter. Returns its number, and how many there are.
pub fn number_subgroups(b: &Builder) -> [Term<'_>; 2] {
    let counter = {
        let Shader { types, globals, .. } = &mut *b.shader_mut();
        let ty = types.intern(TypeKind::Atomic(Type::U32));
        globals.push(Global::new("subgroup_counter".into(), AddressSpace::Workgroup, ty))
    };
    let pointer = || b.global(counter).address();
    let barrier = || b.evaluate(b.builtin(WorkgroupBarrier, &[], Type::VOID));
    b.evaluate(b.builtin(AtomicStore, &[pointer(), b.u32(0)], Type::VOID));
    barrier();
    let drawn = b.var("drawn", Type::U32, None);
    b.if_(b.builtin(SubgroupElect, &[], Type::BOOL).pin("is_first"), || {
        b.assign(drawn, b.builtin(AtomicAdd, &[pointer(), b.u32(1)], Type::U32));
    });
    barrier();
    [
        drawn.load().apply(SubgroupBroadcastFirst).pin("subgroup_id"),
        b.builtin(AtomicLoad, &[pointer()], Type::U32).pin("num_subgroups"),
    ]
}
