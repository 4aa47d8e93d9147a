//! Atomics and barriers, with the scope and the memory ordering that WGSL leaves implicit.
//!
//! ```wgsl
//! atomicMax(&peak, n); workgroupBarrier();
//! // becomes, for an `i32` in a buffer,
//! AtomicSMax(&peak, Device, Relaxed, n);
//! ControlBarrier(Workgroup, Workgroup, WorkgroupMemory | AcquireRelease);
//! ```

use smallvec::SmallVec;
use spirv::{MemorySemantics, Scope};

use crate::backends::spirv::environment::Environment;
use crate::backends::spirv::intrinsics::SpirvOp;
use crate::builtins::Builtin;
use crate::transform::toolkit::Term;
use crate::types::{AddressSpace, Scalar, Type};

pub fn atomic(call: Term, environment: Environment) -> Term {
    let (builtin, arguments) = call.as_builtin();
    let operands: SmallVec<[_; 3]> = call.b.terms(arguments).collect();
    operate(builtin, &operands, call.ty, environment)
}

/// An atomic builtin on `operands`, of which the first points to memory or to a texel.
pub fn operate<'b>(
    builtin: Builtin,
    operands: &[Term<'b>],
    result: Type,
    environment: Environment,
) -> Term<'b> {
    let (b, pointer) = (operands[0].b, operands[0]);
    let (scope, relaxed) = (scope_of(pointer, environment), semantics_of(pointer, environment));
    if builtin == Builtin::AtomicLoad {
        return b.intrinsic(SpirvOp::AtomicLoad, &[pointer, scope, relaxed], result);
    }
    let value = operands[1];
    let is_signed = value.ty.is_signed_integer();
    let instruction = match builtin {
        Builtin::AtomicCompareExchangeWeak => {
            let (expected, new) = (value.pin("expected"), operands[2]);
            let operands = [pointer, scope, relaxed, relaxed, new, expected];
            let old = b.intrinsic(SpirvOp::AtomicCompareExchange, &operands, new.ty).pin("old");
            return b.construct(result, &[old, old.eq(expected)]);
        }
        Builtin::AtomicStore => SpirvOp::AtomicStore,
        Builtin::AtomicAdd | Builtin::AtomicSub if value.ty.is_float() => {
            let addend = if builtin == Builtin::AtomicSub { -value } else { value };
            return b.intrinsic(SpirvOp::AtomicFAdd, &[pointer, scope, relaxed, addend], result);
        }
        Builtin::AtomicAdd => SpirvOp::AtomicIAdd,
        Builtin::AtomicSub => SpirvOp::AtomicISub,
        Builtin::AtomicMax | Builtin::AtomicStoreMax if is_signed => SpirvOp::AtomicSMax,
        Builtin::AtomicMin | Builtin::AtomicStoreMin if is_signed => SpirvOp::AtomicSMin,
        Builtin::AtomicMax | Builtin::AtomicStoreMax => SpirvOp::AtomicUMax,
        Builtin::AtomicMin | Builtin::AtomicStoreMin => SpirvOp::AtomicUMin,
        Builtin::AtomicAnd => SpirvOp::AtomicAnd,
        Builtin::AtomicOr => SpirvOp::AtomicOr,
        Builtin::AtomicXor => SpirvOp::AtomicXor,
        Builtin::AtomicExchange => SpirvOp::AtomicExchange,
        _ => unreachable!("`{}` is no atomic", builtin.into_str()),
    };
    // An `atomic<vec2<u32>>` is one 64-bit integer, low half first.
    let wide = Type::of(Scalar::U64);
    let value = if value.ty.is_vector() { value.bitcast(wide) } else { value };
    let ty = if builtin == Builtin::AtomicStore { Type::VOID } else { value.ty };
    b.intrinsic(instruction, &[pointer, scope, relaxed, value], ty)
}

/// The invocations that can reach what `pointer` points to.
fn scope_of(pointer: Term, environment: Environment) -> Term {
    let space = pointer.b.types().as_pointer(pointer.ty).map(|pointer| pointer.space);
    let scope = if matches!(space, Some(AddressSpace::Workgroup | AddressSpace::TaskPayload)) {
        Scope::Workgroup
    } else {
        environment.widest_scope()
    };
    pointer.b.u32(scope as u32)
}

/// Atomics order nothing. Vulkan's model says here that one is volatile.
fn semantics_of(pointer: Term, environment: Environment) -> Term {
    let is_volatile = environment.has_vulkan_memory_model
        && pointer.inspect(|node| {
            let global = node.exprs.originating_global(pointer.id);
            global.is_some_and(|id| node.shader.globals[id].is_volatile)
        });
    let semantics = if is_volatile { MemorySemantics::VOLATILE } else { MemorySemantics::RELAXED };
    pointer.b.u32(semantics.bits())
}

pub fn barrier(call: Term, environment: Environment) -> Option<Term> {
    let (b, (builtin, _)) = (call.b, call.as_builtin());
    let memory = match builtin {
        Builtin::StorageBarrier => MemorySemantics::UNIFORM_MEMORY,
        Builtin::TextureBarrier => MemorySemantics::IMAGE_MEMORY,
        Builtin::WorkgroupBarrier => MemorySemantics::WORKGROUP_MEMORY,
        Builtin::SubgroupBarrier => {
            MemorySemantics::UNIFORM_MEMORY | MemorySemantics::WORKGROUP_MEMORY
        }
        _ => return None,
    };
    let scope =
        if builtin == Builtin::SubgroupBarrier { Scope::Subgroup } else { Scope::Workgroup };
    let scope = b.u32(scope as u32);
    let mut semantics = memory | MemorySemantics::ACQUIRE_RELEASE;
    if environment.has_vulkan_memory_model {
        semantics |= MemorySemantics::MAKE_AVAILABLE | MemorySemantics::MAKE_VISIBLE;
    }
    let semantics = b.u32(semantics.bits());
    Some(b.intrinsic(SpirvOp::ControlBarrier, &[scope, scope, semantics], Type::VOID))
}
