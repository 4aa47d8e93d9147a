//! Atomics and barriers, with the memory order and the memory that WGSL leaves implicit.

use crate::ast::*;
use crate::backends::text::effect;
use crate::builtins::Builtin;
use crate::transform::toolkit::{Builder, Term};

/// `atomic_NAME_explicit` of a place and a value.
macro_rules! update {
    ($name:literal) => {
        effect!(concat!("atomic_", $name, "_explicit(&$0, $1, memory_order_relaxed)"))
    };
}

pub fn atomic(call: Term, builtin: Builtin, arguments: ExprList) -> Term {
    let (b, [pointer]) = (call.b, call.b.operands(arguments));
    let function: &Intrinsic = match builtin {
        Builtin::AtomicLoad => {
            let load = effect!("atomic_load_explicit(&$0, memory_order_relaxed)");
            return b.intrinsic(load, &[pointer.deref()], call.ty);
        }
        Builtin::AtomicCompareExchangeWeak => {
            return compare_exchange(b.operands(arguments), call.ty);
        }
        // The others, and any use of these two's results, have been refused.
        Builtin::AtomicMax if call.ty.is_wide() => update!("max"),
        Builtin::AtomicMin if call.ty.is_wide() => update!("min"),
        Builtin::AtomicStore => update!("store"),
        Builtin::AtomicAdd => update!("fetch_add"),
        Builtin::AtomicSub => update!("fetch_sub"),
        Builtin::AtomicMax => update!("fetch_max"),
        Builtin::AtomicMin => update!("fetch_min"),
        Builtin::AtomicAnd => update!("fetch_and"),
        Builtin::AtomicOr => update!("fetch_or"),
        Builtin::AtomicXor => update!("fetch_xor"),
        Builtin::AtomicStoreMax => update!("max"),
        Builtin::AtomicStoreMin => update!("min"),
        _ => update!("exchange"),
    };
    let [_, value] = b.operands(arguments);
    // An `atomic<vec2<u32>>` is one 64-bit integer, low half first.
    let value = if value.ty.is_vector() { value.bitcast(Type::of(Scalar::U64)) } else { value };
    b.intrinsic(function, &[pointer.deref(), value], call.ty)
}

/// Metal writes what it found over the expected value.
fn compare_exchange([pointer, expected, desired]: [Term; 3], result: Type) -> Term {
    let b = pointer.b;
    let function = effect!(
        "atomic_compare_exchange_weak_explicit(&$0, &$1, $2, memory_order_relaxed, \
         memory_order_relaxed)"
    );
    let arguments = [("object", pointer), ("expected", expected), ("desired", desired)];
    b.call_helper("compare_exchange", arguments, result, |[object, expected, desired]| {
        let found = b.var("old_value", expected.ty, Some(expected));
        let exchange = b.intrinsic(function, &[object.deref(), found, desired], Type::BOOL);
        let exchanged = b.let_("exchanged", exchange);
        b.return_(b.construct(result, &[found.load(), exchanged]));
    })
}

pub fn barrier(b: &Builder, builtin: Builtin) -> Term<'_> {
    let barrier: &Intrinsic = match builtin {
        Builtin::StorageBarrier => effect!("threadgroup_barrier(mem_flags::mem_device)"),
        Builtin::TextureBarrier => effect!("threadgroup_barrier(mem_flags::mem_texture)"),
        _ => effect!("threadgroup_barrier(mem_flags::mem_threadgroup)"),
    };
    b.intrinsic(barrier, &[], Type::VOID)
}
