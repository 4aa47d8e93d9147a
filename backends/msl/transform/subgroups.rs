//! The subgroup and quad builtins that MSL has in another form.
//!
//! ```wgsl
//! let votes = subgroupBallot(yes); let beside = quadSwapY(x);
//! // becomes
//! let votes = Ballot(yes, lane_count); let beside = QuadShuffleXor(x, 2);
//! ```

use super::builtins::MetalRule;
use crate::ast::{Constructs, ExprKind, Form, Shader};
use crate::backends::msl::intrinsics::MetalOp;
use crate::base::Extension;
use crate::builtins::Builtin;
use crate::transform::EntryValue;
use crate::transform::toolkit::{Term, rewrite_exprs};
use crate::types::{BuiltinValue, Type};

const LANE_COUNT: EntryValue = EntryValue { name: "lane_count", ty: Type::U32 };

/// Metal's ballot has 64 bits, and leaves those past the last lane undefined. WGSL wants zeros.
pub fn mask_ballots(shader: &mut Shader) {
    shader.needs(Form::SEQUENCED).precedes(Form::TARGET_STAGE_IO);
    if !shader.extensions.contains(Extension::Subgroups) {
        return;
    }
    rewrite_exprs(shader, Constructs::COLLECTIVE, |call| {
        let ExprKind::Builtin(Builtin::SubgroupBallot, arguments) = call.kind() else {
            return None;
        };
        let (b, [vote]) = (call.b, call.b.operands(arguments));
        Some(b.intrinsic(MetalOp::Ballot, &[vote, LANE_COUNT.read(b)], call.ty))
    });
    LANE_COUNT.provide(shader, |b, _| b.stage_input(BuiltinValue::SubgroupSize, "subgroup_size"));
}

pub(super) fn builtin(builtin: Builtin) -> Option<MetalRule> {
    // A lane's low bit is its column in the quad, and the next is its row.
    Some(match builtin {
        Builtin::QuadSwapX => |_, call| Some(swap(call, 1)),
        Builtin::QuadSwapY => |_, call| Some(swap(call, 2)),
        Builtin::QuadSwapDiagonal => |_, call| Some(swap(call, 3)),
        _ => return None,
    })
}

fn swap(call: Term, mask: u32) -> Term {
    call.b.intrinsic(MetalOp::QuadShuffleXor, &[call.operand(0), call.b.u32(mask)], call.ty)
}
