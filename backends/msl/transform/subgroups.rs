//! The subgroup and quad builtins that MSL has in another form.
//!
//! ```wgsl
//! let votes = subgroupBallot(yes); let beside = quadSwapY(x);
//! // becomes
//! let votes = Ballot(yes, lane_count); let beside = QuadShuffleXor(x, 2);
//! ```

use crate::ast::*;
use crate::backends::msl::intrinsics::MetalOp;
use crate::base::Extension;
use crate::builtins::Builtin;
use crate::transform::EntryValue;
use crate::transform::toolkit::{Term, rewrite_exprs};

const LANE_COUNT: EntryValue = EntryValue { name: "lane_count", ty: Type::U32 };

/// Metal's ballot has 64 bits, and leaves those past the last lane undefined. WGSL wants zeros.
pub fn mask_ballots(shader: &mut Shader) {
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

pub fn builtin(call: Term, builtin: Builtin, arguments: ExprList) -> Option<Term> {
    let mask = match builtin {
        // A lane's low bit is its column in the quad, and the next is its row.
        Builtin::QuadSwapX => 1,
        Builtin::QuadSwapY => 2,
        Builtin::QuadSwapDiagonal => 3,
        _ => return None,
    };
    let (b, [value]) = (call.b, call.b.operands(arguments));
    Some(b.intrinsic(MetalOp::QuadShuffleXor, &[value, b.u32(mask)], call.ty))
}
