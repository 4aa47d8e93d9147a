//! Atomic builtins as `Interlocked` calls.
//!
//! Those are methods of a byte address buffer and functions of workgroup memory. They give the
//! old value through an out-parameter, and none of them only loads, only stores or subtracts.
//!
//! ```wgsl
//! let before = atomicSub(&total, 2);  // `total` is an `atomic<u32>` in workgroup memory
//! // becomes
//! var original: u32;
//! SharedAtomicAdd(total, 0xfffffffe, original);
//! let before = original;
//! ```

use super::numeric::typed;
use crate::ast::{ExprKind, ExprList, Loop, StmtKind};
use crate::backends::hlsl::D3dOp;
use crate::base::BinaryOp;
use crate::builtins::Builtin::{self, *};
use crate::transform::toolkit::{Builder, Node, Term};
use crate::types::{Type, TypeKind};

/// The operation on workgroup memory, and on a buffer.
fn operations(builtin: Builtin) -> [D3dOp; 2] {
    use D3dOp::*;
    match builtin {
        AtomicAdd | AtomicSub => [SharedAtomicAdd, BufferAtomicAdd],
        AtomicMax | AtomicStoreMax => [SharedAtomicMax, BufferAtomicMax],
        AtomicMin | AtomicStoreMin => [SharedAtomicMin, BufferAtomicMin],
        AtomicAnd => [SharedAtomicAnd, BufferAtomicAnd],
        AtomicOr | AtomicLoad => [SharedAtomicOr, BufferAtomicOr],
        AtomicXor => [SharedAtomicXor, BufferAtomicXor],
        AtomicExchange | AtomicStore => [SharedAtomicExchange, BufferAtomicExchange],
        AtomicCompareExchangeWeak => [SharedAtomicCompareExchange, BufferAtomicCompareExchange],
        _ => unreachable!("Direct3D has no atomic operation for {builtin:?}"),
    }
}

/// Emits the operation, and returns the value of `call`.
pub fn with_result(call: Term) -> Term {
    let (b, (builtin, args)) = (call.b, call.as_builtin());
    let mut access = Interlocked::new(b, builtin, args);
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

pub fn is_on_floats(call: Node) -> bool {
    let ExprKind::Builtin(_, args) = call.kind else { return false };
    call.ty == Type::F32 || call.exprs[args].last().is_some_and(|&it| call.at(it).ty == Type::F32)
}

/// Direct3D moves an `atomic<f32>` as its bits, and can change it only by comparing and exchanging.
pub fn on_floats<'b>(call: Term<'b>) -> Term<'b> {
    let (b, (builtin, args)) = (call.b, call.as_builtin());
    if !matches!(builtin, AtomicAdd | AtomicSub) {
        return if call.ty == Type::VOID { without_result(call) } else { with_result(call) };
    }
    let [pointer, value] = b.operands(args);
    let (pointer, value) = (pointer.pin_indices(), value.pin("value"));
    let [buffer, offset] = pointer.operands();
    let guess = b.intrinsic(D3dOp::BufferLoad, &[buffer.copy(), offset], Type::U32);
    let op = if builtin == AtomicAdd { BinaryOp::Add } else { BinaryOp::Subtract };
    let update = |old: Term<'b>| old.bitcast(Type::F32).binary(op, value);
    compare_and_exchange(D3dOp::BufferAtomicCompareExchange, &[buffer, offset], guess, update)
        .bitcast(Type::F32)
}

/// Changes a word of `memory` to what `update` makes of it, and returns what it was.
pub fn compare_and_exchange<'b>(
    op: D3dOp,
    memory: &[Term<'b>],
    guess: Term<'b>,
    update: impl FnOnce(Term<'b>) -> Term<'b>,
) -> Term<'b> {
    let b = guess.b;
    let original = b.var("original", Type::U32, Some(guess));
    let body = b.block(|| {
        let expected = b.let_("expected", original.load());
        let operands = [memory, &[expected, update(expected).bits(), original]].concat();
        b.evaluate(b.intrinsic(op, &operands, Type::VOID));
        b.if_(original.load().eq(expected), || b.emit(StmtKind::Break));
    });
    b.emit(StmtKind::Loop(Box::new(Loop { body, ..Loop::default() })));
    original.load()
}

/// The call that is to be a statement.
pub fn without_result(call: Term) -> Term {
    let (builtin, args) = call.as_builtin();
    let mut access = Interlocked::new(call.b, builtin, args);
    // Only these have no overload without the out-parameter.
    if matches!(builtin, AtomicStore | AtomicExchange | AtomicCompareExchangeWeak) {
        access.add_original();
    }
    access.call()
}

struct Interlocked<'b> {
    op: D3dOp,
    /// A place, or a buffer and an offset.
    memory: Vec<Term<'b>>,
    values: Vec<Term<'b>>,
}

impl<'b> Interlocked<'b> {
    fn new(b: &'b Builder, builtin: Builtin, args: ExprList) -> Self {
        let [pointer] = b.operands(args);
        let (memory, is_in_words) = match D3dOp::of(pointer.kind()) {
            Some((D3dOp::BytePointer, location)) => (b.terms(location).collect(), true),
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
        let [shared, in_buffer] = operations(builtin);
        Self { op: if is_in_words { in_buffer } else { shared }, memory, values }
    }

    /// Declares the variable that receives the old value.
    fn add_original(&mut self) -> Term<'b> {
        let Term { b, ty, .. } = self.values[0];
        let original = b.var("original", ty, None);
        self.values.push(original);
        original
    }

    fn call(self) -> Term<'b> {
        self.memory[0].b.intrinsic(self.op, &[self.memory, self.values].concat(), Type::VOID)
    }
}

/// An `atomic<vec2<u32>>` is one 64-bit integer, low half first.
fn wide(halves: Term) -> Term {
    let halves = halves.pin("halves");
    Term::from_halves([halves.part(0), halves.part(1)])
}
