//! Atomics and barriers, with the memory order and the memory that WGSL leaves implicit.
//!
//! ```wgsl
//! let old = atomicAdd(&count, 1); storageBarrier();
//! // becomes
//! let old = AtomicAdd(count, 1); DeviceBarrier();
//! ```

use crate::backends::msl::intrinsics::MetalOp;
use crate::base::Extension;
use crate::builtins::Builtin;
use crate::transform::toolkit::Term;
use crate::types::{Scalar, Stage, Type};

pub fn atomic(call: Term) -> Term {
    let (b, (builtin, _), pointer) = (call.b, call.as_builtin(), call.operand(0));
    let (function, result) = match builtin {
        Builtin::AtomicLoad => {
            return b.intrinsic(MetalOp::AtomicLoad, &[pointer.deref()], call.ty);
        }
        Builtin::AtomicCompareExchangeWeak => {
            return compare_exchange(call.operands(), call.ty);
        }
        // The other wide ones, and any use of these two's results, have been refused.
        Builtin::AtomicMax if call.ty.is_wide() => (MetalOp::WideAtomicMax, Type::VOID),
        Builtin::AtomicMin if call.ty.is_wide() => (MetalOp::WideAtomicMin, Type::VOID),
        Builtin::AtomicStoreMax => (MetalOp::WideAtomicMax, Type::VOID),
        Builtin::AtomicStoreMin => (MetalOp::WideAtomicMin, Type::VOID),
        Builtin::AtomicStore => (MetalOp::AtomicStore, Type::VOID),
        _ => (fetching(builtin), call.ty),
    };
    let value = call.operand(1);
    // An `atomic<vec2<u32>>` is one 64-bit integer, low half first.
    let value = if value.ty.is_vector() { value.bitcast(Type::of(Scalar::U64)) } else { value };
    b.intrinsic(function, &[pointer.deref(), value], result)
}

fn fetching(builtin: Builtin) -> MetalOp {
    match builtin {
        Builtin::AtomicAdd => MetalOp::AtomicAdd,
        Builtin::AtomicSub => MetalOp::AtomicSub,
        Builtin::AtomicMax => MetalOp::AtomicMax,
        Builtin::AtomicMin => MetalOp::AtomicMin,
        Builtin::AtomicAnd => MetalOp::AtomicAnd,
        Builtin::AtomicOr => MetalOp::AtomicOr,
        Builtin::AtomicXor => MetalOp::AtomicXor,
        Builtin::AtomicExchange => MetalOp::AtomicExchange,
        _ => unreachable!("`{}` is no atomic", builtin.into_str()),
    }
}

fn compare_exchange([pointer, expected, desired]: [Term; 3], result: Type) -> Term {
    let b = pointer.b;
    let arguments = [("object", pointer), ("expected", expected), ("desired", desired)];
    b.call_helper("compare_exchange", arguments, result, |[object, expected, desired]| {
        let found = b.var("old_value", expected.ty, Some(expected));
        let exchange = b.intrinsic(
            MetalOp::AtomicCompareExchange,
            &[object.deref(), found, desired],
            Type::BOOL,
        );
        let exchanged = b.let_("exchanged", exchange);
        b.return_(b.construct(result, &[found.load(), exchanged]));
    })
}

pub fn barrier(call: Term) -> Term {
    let (b, (builtin, _)) = (call.b, call.as_builtin());
    let has_payload = || {
        let shader = b.shader();
        shader.extensions.contains(Extension::WgpuMeshShader)
            && shader.entry_points.iter().any(|entry| entry.stage == Stage::Task)
    };
    let barrier = match builtin {
        Builtin::StorageBarrier => MetalOp::DeviceBarrier,
        Builtin::TextureBarrier => MetalOp::TextureBarrier,
        Builtin::WorkgroupBarrier if has_payload() => MetalOp::PayloadBarrier,
        Builtin::WorkgroupBarrier => MetalOp::ThreadgroupBarrier,
        Builtin::SubgroupBarrier if has_payload() => MetalOp::SimdgroupPayloadBarrier,
        Builtin::SubgroupBarrier => MetalOp::SimdgroupBarrier,
        _ => unreachable!("`{}` is no barrier", builtin.into_str()),
    };
    b.intrinsic(barrier, &[], Type::VOID)
}
