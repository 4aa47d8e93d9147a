//! Keeps shuffles, broadcasts and quad operations from reading a lane that is missing or inactive.
//!
//! ```wgsl
//! let above = subgroupShuffleUp(x, 1u);
//! // becomes
//! let has_source = is_active(own_lane - 1u);
//! let moved = subgroupShuffleUp(x, 1u);
//! let above = select(x, moved, has_source);
//! ```
//!
//! WGSL gives such a read some value of its type. SPIR-V gives poison, which no later bounds check
//! mends (crbug.com/513947572), and the other targets leave it undefined. Here it gives the
//! invocation's own value.
//!
//! In a fragment shader, a ballot may leave out the helpers that quad operations must read. But
//! there a quad is whole wherever a derivative would be defined, so those are left alone.

use super::EntryValue;
use super::toolkit::{Builder, Rewriter, Term, rewrite_where, select};
use crate::ast::{Constructs, ExprKind, ExprList, Form, Shader, StmtKind};
use crate::base::Extension;
use crate::builtins::Builtin::{self, *};
use crate::types::{BuiltinValue, Scalar, Stage, Type, Value};

const OWN_LANE: EntryValue = EntryValue { name: "own_lane", ty: Type::U32 };
/// For a module in which fragment and compute shaders may share functions.
const IS_FRAGMENT: EntryValue = EntryValue { name: "is_fragment", ty: Type::BOOL };

/// No subgroup has more than 128 lanes.
const LAST_LANE: u32 = 127;

pub fn guard_lanes(shader: &mut Shader) {
    shader.needs(Form::SEQUENCED).precedes(Form::TARGET_STAGE_IO | Form::TARGET_BUILTINS);
    if !shader.extensions.contains(Extension::Subgroups) {
        return;
    }
    let has = |stage| shader.entry_points.iter().any(|entry| entry.stage == stage);
    let computes = shader.entry_points.iter().any(|entry| entry.stage != Stage::Fragment);
    let mut guards = LaneGuards { computes, shades: has(Stage::Fragment) };
    rewrite_where(shader, &mut guards, |_, shader, id| {
        shader.functions[id].constructs.contains(Constructs::COLLECTIVE)
    });
    OWN_LANE.provide(shader, |b, _| b.stage_input(BuiltinValue::SubgroupInvocationId, "lane"));
    IS_FRAGMENT.provide(shader, |b, stage| b.constant(Value::bool(stage == Stage::Fragment)));
}

/// Whether there are entry points of other stages, and of the fragment stage.
struct LaneGuards {
    computes: bool,
    shades: bool,
}

impl Rewriter for LaneGuards {
    /// A result that nothing uses does no harm.
    fn parts(&mut self, b: &Builder, kind: &mut StmtKind) {
        if !matches!(kind, StmtKind::Evaluate(_)) {
            b.walk_parts(kind, self);
        }
    }

    /// Sequencing has left every subgroup operation at the root.
    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        let ExprKind::Builtin(builtin, args) = term.kind() else { return term };
        match builtin {
            SubgroupShuffle => shuffle(term.b.operands(args)),
            SubgroupBroadcast | SubgroupShuffleDown | SubgroupShuffleUp | SubgroupShuffleXor => {
                exchange(builtin, term.b.operands(args))
            }
            QuadBroadcast | QuadSwapX | QuadSwapY | QuadSwapDiagonal if self.computes => {
                self.exchange_in_quad(term.pin_indices(), builtin, args)
            }
            _ => term,
        }
    }
}

impl LaneGuards {
    fn exchange_in_quad<'b>(&self, call: Term<'b>, builtin: Builtin, args: ExprList) -> Term<'b> {
        let (b, own) = (call.b, OWN_LANE.read(call.b));
        let mut has_source = is_active(match builtin {
            QuadSwapX => own ^ 1,
            QuadSwapY => own ^ 2,
            QuadSwapDiagonal => own ^ 3,
            _ => (own & !3u32) | b.operands::<2>(args)[1].convert(Scalar::U32),
        });
        if self.shades {
            has_source = has_source | IS_FRAGMENT.read(b);
        }
        select(b.operands::<1>(args)[0], call.pin("moved"), has_source)
    }
}

fn shuffle<'b>([value, lane]: [Term<'b>; 2]) -> Term<'b> {
    let (b, lane) = (value.b, lane.convert(Scalar::U32).pin("source_lane"));
    let source = select(OWN_LANE.read(b), lane, is_active(lane));
    b.builtin(SubgroupShuffle, &[value, source], value.ty)
}

/// These are quicker than a general shuffle, and take an operand that all lanes share. So they
/// stay, and a bad result is dropped.
fn exchange<'b>(builtin: Builtin, [value, operand]: [Term<'b>; 2]) -> Term<'b> {
    let (b, value, operand) = (value.b, value.pin("value"), operand.convert(Scalar::U32));
    // A larger operand could wrap around to a lane that exists.
    let operand = match operand.constant() {
        Some(known) if known.as_int() <= LAST_LANE.into() => operand,
        _ => (operand & LAST_LANE).pin("distance"),
    };
    let has_source = is_active(match builtin {
        SubgroupShuffleDown => OWN_LANE.read(b) + operand,
        SubgroupShuffleUp => OWN_LANE.read(b) - operand,
        SubgroupShuffleXor => OWN_LANE.read(b) ^ operand,
        _ => operand,
    });
    select(value, b.builtin(builtin, &[value, operand], value.ty).pin("moved"), has_source)
}

fn is_active(lane: Term) -> Term {
    let b = lane.b;
    let call = b.call_helper("is_active", [("lane", lane)], Type::BOOL, |[lane]| {
        let everyone = [b.constant(Value::bool(true))];
        let lanes = b.builtin(SubgroupBallot, &everyone, Type::vector(4, Scalar::U32)).pin("lanes");
        let bit = (lanes.index((lane >> 5) & 3) >> (lane & 31)) & 1;
        b.return_(lane.lt(LAST_LANE + 1) & bit.ne(0));
    });
    call.pin("has_source")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transform::testing::check;

    #[test]
    fn every_kind_of_exchange() {
        let source = "
            enable subgroups;
            @group(0) @binding(0) var<uniform> n: u32;
            fn across(x: f32) -> f32 { return quadSwapX(x) + quadBroadcast(x * 2, 3); }
            @compute @workgroup_size(5) fn main() {
                let shuffled = subgroupShuffle(across(1), i32(n)) + subgroupBroadcast(2.0, 7);
                let shifted = subgroupShuffleUp(n, 1u) + subgroupShuffleDown(n, n);
                _ = subgroupShuffleXor(n, 1u);
            }
            @fragment fn shade() -> @location(0) f32 { return across(2); }";
        check!(source, guard_lanes);
    }
}
