//! Keeps an `atomic<f32>` as its bits, since OpenGL has atomic floats only on some devices.
//!
//! ```wgsl
//! let old = atomicAdd(&total, x);
//! // becomes
//! var seen = BitsOr(&total, 0);
//! loop {
//!   let expected = seen;
//!   seen = BitsCompSwap(&total, expected, bitcast<u32>(bitcast<f32>(expected) + x));
//!   if seen == expected { break; }
//! }
//! let old = bitcast<f32>(seen);
//! ```
//!
//! A turn fails only because another invocation's has succeeded, so the loop ends.

use super::builtins::GlslBuiltins;
use super::synchronisation::is_read_only;
use crate::ast::{Loop, StmtKind};
use crate::backends::glsl::features;
use crate::backends::glsl::intrinsics::GlslOp;
use crate::base::BinaryOp;
use crate::builtins::Builtin;
use crate::transform::toolkit::Term;
use crate::types::{Stage, Type};

pub(super) fn lower<'b>(cx: &mut GlslBuiltins, call: Term<'b>) -> Term<'b> {
    let (b, (builtin, _), pointer) = (call.b, call.as_builtin(), call.operand(0));
    let load = |pointer| b.intrinsic(GlslOp::BitsOr, &[pointer, b.u32(0)], Type::U32);
    let exchange = || {
        let operands = [pointer, call.operand(1).bitcast(Type::U32)];
        b.intrinsic(GlslOp::BitsExchange, &operands, Type::U32)
    };
    let op = match builtin {
        Builtin::AtomicLoad if is_read_only(pointer) => {
            return b.intrinsic(GlslOp::PlainReadOfBits, &[pointer], Type::U32).bitcast(Type::F32);
        }
        Builtin::AtomicLoad => return load(pointer).pin("bits").bitcast(Type::F32),
        Builtin::AtomicStore => return exchange(),
        Builtin::AtomicExchange => return exchange().pin("bits").bitcast(Type::F32),
        Builtin::AtomicAdd => BinaryOp::Add,
        Builtin::AtomicSub => BinaryOp::Subtract,
        _ => unreachable!("`{}` takes no float", builtin.into_str()),
    };
    let (pointer, amount) = (pointer.pin_indices(), call.operand(1).pin("amount"));
    let seen = b.var("seen", Type::U32, Some(load(pointer.copy())));
    let body = b.block(|| {
        let expected = seen.load().pin("expected");
        let sum = expected.bitcast(Type::F32).binary(op, amount).bitcast(Type::U32);
        b.assign(seen, b.intrinsic(GlslOp::BitsCompSwap, &[pointer, expected, sum], Type::U32));
        let mut is_done = seen.load().eq(expected);
        // A helper's atomics do nothing, and give any result.
        if cx.stage == Stage::Fragment {
            cx.requirements.require(&features::FRAGMENT_FLOAT_SUMS, call.span());
            let is_helper = b.intrinsic(GlslOp::IsHelper, &[], Type::BOOL);
            is_done = is_done.binary(BinaryOp::LogicalOr, is_helper);
        }
        b.if_(is_done, || b.emit(StmtKind::Break));
    });
    b.emit(StmtKind::Loop(Box::new(Loop { body, ..Loop::default() })));
    seen.load().bitcast(Type::F32)
}
