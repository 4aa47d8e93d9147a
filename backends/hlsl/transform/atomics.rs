//! Atomic builtins as `Interlocked` calls.
//!
//! Those are methods of a byte address buffer and functions of workgroup memory. They give the
//! old value through an out-parameter, and none of them only loads, only stores or subtracts.

use super::numeric::typed;
use crate::ast::*;
use crate::backends::text::intrinsic;
use crate::builtins::Builtin::{self, *};
use crate::transform::toolkit::{Builder, Term};

/// An operation as a function, as a method, and as a method for 64 bits.
macro_rules! interlocked {
    ($name:literal) => {
        [
            intrinsic!(Function, $name, has_effects: true),
            intrinsic!(Method, $name, has_effects: true),
            intrinsic!(Method, concat!($name, "64"), has_effects: true),
        ]
    };
}

fn operation(builtin: Builtin) -> [&'static Intrinsic; 3] {
    match builtin {
        AtomicAdd | AtomicSub => interlocked!("InterlockedAdd"),
        AtomicMax | AtomicStoreMax => interlocked!("InterlockedMax"),
        AtomicMin | AtomicStoreMin => interlocked!("InterlockedMin"),
        AtomicAnd => interlocked!("InterlockedAnd"),
        AtomicOr | AtomicLoad => interlocked!("InterlockedOr"),
        AtomicXor => interlocked!("InterlockedXor"),
        AtomicCompareExchangeWeak => interlocked!("InterlockedCompareExchange"),
        _ => interlocked!("InterlockedExchange"),
    }
}

/// Emits the operation, and returns the value of `call`.
pub fn with_result(call: Term, builtin: Builtin, args: ExprList) -> Term {
    let b = call.b;
    let mut access = Access::new(b, builtin, args);
    let expected = (builtin == AtomicCompareExchangeWeak).then(|| {
        access.values[0] = access.values[0].pin("expected");
        access.values[0]
    });
    let original = access.add_original();
    b.evaluate(access.call());
    match expected {
        None => original.load().bitcast(call.ty),
        Some(expected) => {
            let old_value = b.types().part(call.ty, 0);
            b.construct(
                call.ty,
                &[original.load().bitcast(old_value), original.load().eq(expected)],
            )
        }
    }
}

/// The call that is to be a statement.
pub fn without_result(b: &Builder, builtin: Builtin, args: ExprList) -> Term<'_> {
    let mut access = Access::new(b, builtin, args);
    // Only these have no overload without the out-parameter.
    if matches!(builtin, AtomicStore | AtomicExchange | AtomicCompareExchangeWeak) {
        access.add_original();
    }
    access.call()
}

struct Access<'b> {
    intrinsic: &'static Intrinsic,
    /// A place, or a buffer and an offset.
    memory: Vec<Term<'b>>,
    values: Vec<Term<'b>>,
}

impl<'b> Access<'b> {
    fn new(b: &'b Builder, builtin: Builtin, args: ExprList) -> Self {
        let [pointer] = b.operands(args);
        let (memory, is_in_words) = match pointer.kind() {
            ExprKind::Intrinsic(_, location) => (b.terms(location).collect(), true),
            _ => (vec![pointer.deref()], false),
        };
        // FXC saturates where it subtracts one literal from another.
        let negated = |bits: Term<'b>| match bits.constant() {
            Some(value) if bits.ty == Type::U32 => b.u32((value.as_int() as u32).wrapping_neg()),
            _ => b.zero(bits.ty) - bits,
        };
        let operand = |value: Term<'b>| match builtin {
            AtomicStoreMin | AtomicStoreMax => wide(value),
            // In a buffer, only the operand's type says that the comparison is signed.
            AtomicMin | AtomicMax => typed(value),
            AtomicSub if is_in_words => negated(value.bits()),
            AtomicSub => negated(value.bits()).bitcast(value.ty),
            _ if is_in_words => value.bits(),
            _ => value,
        };
        let mut values: Vec<_> = b.terms(args).skip(1).map(operand).collect();
        if builtin == AtomicLoad {
            let stored = b.types().kind(pointer.deref().ty);
            values.push(operand(b.zero(if let TypeKind::Atomic(ty) = stored {
                ty
            } else {
                Type::U32
            })));
        }
        let intrinsic = match operation(builtin) {
            [_, _, wide_method] if values[0].ty.is_wide() => wide_method,
            [_, method, _] if is_in_words => method,
            [function, ..] => function,
        };
        Self { intrinsic, memory, values }
    }

    /// Declares the variable that receives the old value.
    fn add_original(&mut self) -> Term<'b> {
        let Term { b, ty, .. } = self.values[0];
        let original = b.var("original", ty, None);
        self.values.push(original);
        original
    }

    fn call(self) -> Term<'b> {
        self.memory[0].b.intrinsic(self.intrinsic, &[self.memory, self.values].concat(), Type::VOID)
    }
}

/// An `atomic<vec2<u32>>` is one 64-bit integer, low half first.
fn wide(halves: Term) -> Term {
    let halves = halves.pin("halves");
    halves.part(0).convert(Scalar::U64) | (halves.part(1).convert(Scalar::U64) << 32)
}
