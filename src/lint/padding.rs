//! The lint on a uniform structure that another order of its members would make smaller.

use foldhash::HashSet;

use super::Linter;
use crate::base::Span;
use crate::budget::Work;
use crate::diagnostics::{ErrorCode, Problem};
use crate::types::{AddressSpace, Member, TypeKind, round_up};

/// A uniform buffer is read in rows of this many bytes, so a smaller saving is none.
const ROW: u32 = 16;

/// The search for an order is quadratic, and nobody reorders more than this by hand.
const MOST_MEMBERS: usize = 256;

impl Linter<'_> {
    pub(super) fn check_padding(&mut self) {
        let (types, globals) = (&self.program.types, self.program.globals.items());
        let uniforms = globals.iter().filter(|global| global.space == AddressSpace::Uniform);
        let mut pending: Vec<_> = uniforms.map(|global| types.bound(global.ty).0).collect();
        let mut seen = HashSet::default();
        while let Some(ty) = pending.pop() {
            match types.kind(ty) {
                _ if !seen.insert(ty) => {}
                TypeKind::Array { element, .. } => pending.push(element),
                TypeKind::Struct(id) => {
                    pending.extend(types.members(ty).iter().map(|member| member.ty));
                    let name = types.structure(id).name.span().unwrap_or_default();
                    self.check_order(name, types.members(ty), types.info(ty).size);
                }
                _ => {}
            }
        }
    }

    fn check_order(&mut self, name: Span, members: &[Member], size: u32) {
        let (types, names) = (&self.program.types, &self.program.names);
        // Whoever writes `@align`, `@size` or a member for padding has thought about the layout.
        let is_padding = |it: &Member| {
            let name = names.text(it.name);
            name.starts_with('_') || name.starts_with("pad") || name.contains("_pad")
        };
        let is_natural =
            |it: &Member| (it.align, it.size) == (types.info(it.ty).align, types.info(it.ty).size);
        if members.len() > MOST_MEMBERS
            || !members.iter().all(is_natural)
            || members.iter().any(is_padding)
            || self.budget.is_exhausted()
        {
            return;
        }
        self.budget.spend(Work::Unit, members.len() * members.len(), name);
        let (order, least) = tight_order(members);
        if least >= round_up(size, ROW) {
            return;
        }
        let message = format!("`{}` takes {size} bytes, but could take {least}", self.text(name));
        let order: Vec<_> = order.iter().map(|member| names.text(member.name)).collect();
        let mut problem = Problem::error(ErrorCode::UniformPadding, name, message)
            .help(format!("order its members `{}`, here and in the host", order.join("`, `")));
        for pair in members.windows(2) {
            let gap = pair[1].offset - pair[0].offset - pair[0].size;
            if gap > 0 && problem.0.labels.len() < 8 {
                problem = problem
                    .label(pair[1].name.span(), format!("{gap} bytes of padding come before this"));
            }
        }
        self.report(name, problem);
    }
}

/// An order with little padding, and its size in whole rows. Arrays and structures start and end
/// on rows, so that it is valid on every device.
fn tight_order(members: &[Member]) -> (Vec<Member>, u32) {
    let extent = |it: &Member| match it.ty.is_numeric() {
        true => (it.align, it.size),
        false => (it.align.max(ROW), round_up(it.size, ROW)),
    };
    let (mut rest, mut order, mut end) = (members.to_vec(), Vec::new(), 0);
    // The next is the most aligned of those that leave the least gap.
    while let Some(next) = (0..rest.len()).min_by_key(|&index| {
        let (align, _) = extent(&rest[index]);
        (round_up(end, align), std::cmp::Reverse(align))
    }) {
        let (align, size) = extent(&rest[next]);
        end = round_up(end, align).saturating_add(size);
        order.push(rest.remove(next));
    }
    let align = members.iter().map(|member| member.align).fold(ROW, u32::max);
    (order, round_up(end, align))
}
