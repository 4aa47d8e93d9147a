//! The subgroup and quad builtins that MSL has in another form.

use crate::ast::*;
use crate::backends::text::effect;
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
        let ballot = effect!(
            "uint4(as_type<uint2>(simd_vote::vote_t(simd_ballot($0)) & (~0ul >> (64u - $1))), 0u, 0u)"
        );
        Some(b.intrinsic(ballot, &[vote, LANE_COUNT.read(b)], call.ty))
    });
    LANE_COUNT.provide(shader, |b, _| b.stage_input(BuiltinValue::SubgroupSize, "subgroup_size"));
}

pub fn builtin(call: Term, builtin: Builtin, arguments: ExprList) -> Option<Term> {
    let pattern: &Intrinsic = match builtin {
        // A lane's low bit is its column in the quad, and the next is its row.
        Builtin::QuadSwapX => effect!("quad_shuffle_xor($0, 1u)"),
        Builtin::QuadSwapY => effect!("quad_shuffle_xor($0, 2u)"),
        Builtin::QuadSwapDiagonal => effect!("quad_shuffle_xor($0, 3u)"),
        _ => return None,
    };
    Some(call.b.intrinsic(pattern, &call.b.operands::<1>(arguments), call.ty))
}
