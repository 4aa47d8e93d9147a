//! Which bytes of immediate data matter to an entry point.

use std::ops::Range;

use crate::ast::{EntryDeclaration, ExprId, ExprKind, Exprs, GlobalId, Program};
use crate::base::Arrange;
use crate::budget::{Budget, Work};
use crate::transform::part_offset;
use crate::types::{AddressSpace, Contents, Type, Types};

/// The `var<immediate>` that `entry` uses.
pub fn immediate_of(program: &Program, entry: &EntryDeclaration) -> Option<GlobalId> {
    let is_immediate = |id: &GlobalId| program.globals[*id].space == AddressSpace::Immediate;
    entry.uses.globals.iter().copied().find(is_immediate)
}

/// The bytes that are not padding in values of some types, each at its offset. The ranges are in
/// order, and none touches the next. Some are missing if `budget` runs out.
pub fn accessible_bytes(
    types: &Types,
    values: impl IntoIterator<Item = (u32, Type)>,
    budget: &Budget,
) -> Vec<Range<u32>> {
    let (mut pending, mut ranges) = (Vec::from_iter(values), Vec::new());
    pending.arrange();
    pending.dedup();
    while let Some((start, ty)) = pending.pop().filter(|_| !budget.is_exhausted()) {
        if types.holds(ty, Contents::PADDING) {
            let count = types.part_count(ty);
            budget.spend(Work::Declaration, count as usize, None);
            let part = |index| (start + part_offset(types, ty, index), types.part(ty, index));
            pending.extend((0..count).take_while(|_| !budget.is_exhausted()).map(part));
        } else {
            ranges.push(start..start + types.info(ty).size);
        }
    }
    merge_ranges(&mut ranges);
    ranges
}

/// Sorts `ranges`, and joins those that touch.
pub fn merge_ranges(ranges: &mut Vec<Range<u32>>) {
    ranges.arrange_by_key(|range| range.start);
    ranges.dedup_by(|next, kept| {
        let touches = next.start <= kept.end;
        if touches {
            kept.end = kept.end.max(next.end);
        }
        touches
    });
}

/// The parts of `variable` that `entry` loads or points to, each with its offset.
pub fn parts_read(
    Program { types, functions, .. }: &Program,
    entry: &EntryDeclaration,
    variable: GlobalId,
    budget: &Budget,
) -> Vec<(u32, Type)> {
    let mut parts = Vec::new();
    for &id in entry.uses.functions.iter().take_while(|_| !budget.is_exhausted()) {
        let exprs = &functions[id].exprs;
        budget.spend(Work::Step, exprs.nodes.len(), None);
        for expr in exprs.nodes.items() {
            if let ExprKind::Load(place) | ExprKind::AddressOf(place) = expr.kind
                && matches!(exprs[exprs.root(place)].kind, ExprKind::Global(id) if id == variable)
            {
                parts.push(locate(types, exprs, place));
            }
        }
    }
    parts
}

/// The smallest part of its variable that a place is known to lie in.
fn locate(types: &Types, exprs: &Exprs, place: ExprId) -> (u32, Type) {
    let steps = std::iter::successors(Some(place), |&id| exprs[id].kind.base());
    let mut steps = steps.collect::<Vec<_>>().into_iter().rev().map(|id| exprs[id]);
    let (mut offset, mut ty) = (0, steps.next().expect("a place has a root").ty);
    for step in steps {
        let index = match step.kind {
            ExprKind::Member(_, index) => index,
            ExprKind::Index(_, index) if let Some(it) = exprs.constant(index) => it.as_int() as u32,
            ExprKind::Swizzle(_, swizzle) if let [lane] = *swizzle.lanes() => lane.into(),
            _ => break,
        };
        (offset, ty) = (offset + part_offset(types, ty, index), step.ty);
    }
    (offset, ty)
}
