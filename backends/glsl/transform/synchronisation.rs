//! Barriers, atomics and subgroup operations, where GLSL's take other steps than WGSL's.
//!
//! ```wgsl
//! let now = atomicLoad(&count); atomicSub(&count, n); storageBarrier();
//! // becomes
//! let now = atomicOr(&count, u32(0)); atomicAdd(&count, -n); MemoryBarrierBuffer(); Barrier();
//! ```

use super::builtins::cast;
use crate::backends::glsl::features;
use crate::backends::glsl::intrinsics::GlslOp;
use crate::backends::glsl::requirements::Requirements;
use crate::builtins::Builtin::*;
use crate::transform::toolkit::Term;
use crate::types::{Scalar, Type};

/// The memory that a shader has barriers for. They order only variables that are `coherent`.
#[derive(Clone, Copy, Default)]
pub struct Barriers {
    pub buffers: bool,
    pub images: bool,
}

impl Barriers {
    /// `barrier` waits for the workgroup, and a call before it makes writes visible.
    pub fn lower<'b>(&mut self, requirements: &mut Requirements, call: Term<'b>) -> Term<'b> {
        let (b, (builtin, _)) = (call.b, call.as_builtin());
        self.buffers |= matches!(builtin, StorageBarrier | SubgroupBarrier);
        self.images |= builtin == TextureBarrier;
        let memory_barrier = match builtin {
            // This one orders memory itself.
            SubgroupBarrier => {
                requirements.require(&features::SUBGROUP_BASICS, call.span());
                return b.intrinsic(GlslOp::SubgroupBarrier, &[], Type::VOID);
            }
            StorageBarrier => GlslOp::MemoryBarrierBuffer,
            TextureBarrier => GlslOp::MemoryBarrierImage,
            WorkgroupBarrier => GlslOp::MemoryBarrierShared,
            _ => unreachable!("`{}` is no barrier", builtin.into_str()),
        };
        b.evaluate(b.intrinsic(memory_barrier, &[], Type::VOID));
        b.intrinsic(GlslOp::Barrier, &[], Type::VOID)
    }
}

/// GLSL cannot load, store or subtract atomically, so other operations stand in.
pub fn atomic(call: Term) -> Option<Term> {
    let (b, (builtin, _), pointer) = (call.b, call.as_builtin(), call.operand(0));
    let value = || call.operand(1);
    let update = |builtin, value: Term| b.builtin(builtin, &[pointer, value], value.ty);
    let update_pair = |function: GlslOp| {
        let wide = b.intrinsic(GlslOp::PackUint2x32, &[value()], Type::of(Scalar::U64));
        b.intrinsic(function, &[pointer, wide], wide.ty)
    };
    Some(match builtin {
        AtomicLoad if is_read_only(pointer) => b.intrinsic(GlslOp::PlainRead, &[pointer], call.ty),
        AtomicLoad => update(AtomicOr, cast(b.zero(Type::I32), call.ty)),
        AtomicStore => update(AtomicExchange, value()),
        AtomicSub => update(AtomicAdd, -value()),
        AtomicStoreMax => update_pair(GlslOp::PairAtomicMax),
        AtomicStoreMin => update_pair(GlslOp::PairAtomicMin),
        AtomicCompareExchangeWeak => compare_exchange(call.operands(), call.ty),
        _ => return None,
    })
}

pub fn is_read_only(pointer: Term) -> bool {
    pointer.b.types().as_pointer(pointer.ty).is_some_and(|it| !it.access.writes())
}

/// `atomicCompSwap` gives only the old value. It never fails spuriously, so that tells the rest.
fn compare_exchange([pointer, expected, new]: [Term; 3], result: Type) -> Term {
    let (b, expected) = (pointer.b, expected.pin("expected"));
    let old =
        b.intrinsic(GlslOp::AtomicCompSwap, &[pointer, expected, new], new.ty).pin("old_value");
    b.construct(result, &[old, old.eq(expected)])
}

/// Asks for the builtin's extension, and makes the number of a lane unsigned.
pub fn subgroup<'b>(requirements: &mut Requirements, call: Term<'b>) -> Option<Term<'b>> {
    let (builtin, args) = call.as_builtin();
    let feature = match builtin {
        SubgroupElect => &features::SUBGROUP_BASICS,
        SubgroupAll | SubgroupAny => &features::SUBGROUP_VOTES,
        SubgroupBallot | SubgroupBroadcast | SubgroupBroadcastFirst => &features::SUBGROUP_BALLOT,
        SubgroupShuffle | SubgroupShuffleXor => &features::SUBGROUP_SHUFFLES,
        SubgroupShuffleDown | SubgroupShuffleUp => &features::SUBGROUP_SHIFTS,
        QuadBroadcast | QuadSwapDiagonal | QuadSwapX | QuadSwapY => &features::SUBGROUP_QUADS,
        SubgroupAdd | SubgroupAnd | SubgroupExclusiveAdd | SubgroupExclusiveMul
        | SubgroupInclusiveAdd | SubgroupInclusiveMul | SubgroupMax | SubgroupMin | SubgroupMul
        | SubgroupOr | SubgroupXor => &features::SUBGROUP_ARITHMETIC,
        _ => unreachable!("`{}` has been lowered", builtin.into_str()),
    };
    requirements.require(feature, call.span());
    if call.ty.has(Scalar::F16) {
        requirements.require(&features::SUBGROUP_F16, call.span());
    }
    if call.ty.is_wide() && call.ty.is_integer() {
        requirements.require(&features::SUBGROUP_INT64, call.span());
    }
    let mut operands = call.b.terms(args);
    let (value, lane) = operands.next().zip(operands.next())?;
    Some(call.b.builtin(builtin, &[value, lane.convert(Scalar::U32)], call.ty))
}
