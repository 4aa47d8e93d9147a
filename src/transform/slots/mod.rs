//! Decides where the target finds each resource: the user's, and those that transforms have added.
//!
//! The host's choice comes first, then its preset's. The user's other resources get the target's
//! default, and ours take the slots after them.

mod allocation;
mod check;
mod claims;
mod rules;
#[cfg(test)]
mod tests;
mod wgpu;

use self::allocation::Allocation;
pub use self::allocation::Counters;
use self::check::{Placed, check};
pub use self::claims::{Claim, Claims, sort_as_layout};
pub use self::rules::{ArraySlots, Numbering, SlotKind, SlotRules, SlotTable};
use crate::ast::{EntryPoint, Form, Global, Program, Shader};
use crate::base::{Resource, Slots};
use crate::budget::Work;
use crate::diagnostics::Problem;
use crate::options::{Options, Preset};

/// Fills [`Global::slot`], and returns the slots of each entry point in turn. With
/// [`Numbering::DenseInEntryPoint`] and several entry points, only the result tells them apart.
pub fn assign_slots(
    shader: &mut Shader,
    program: &Program,
    options: &Options,
    rules: &SlotRules,
) -> Result<Vec<Slots>, Problem> {
    shader.needs(Form::TARGET_STAGE_IO).establishes(Form::SLOTS_ASSIGNED);
    let Shader { names, types, globals, entry_points, budget, .. } = shader;
    let claims = Claims { program, options, rules };
    if options.preset == Some(Preset::Wgpu) {
        wgpu::check_support(claims)?;
    }
    let is_shared = |global: &Global| {
        matches!(
            global.added,
            Some(Resource::HelperBlock | Resource::BufferSizes | Resource::DepthRange)
        )
    };
    let shared: Vec<_> = globals.ids().filter(|&id| is_shared(&globals[id])).collect();
    let of_module = (rules.numbering != Numbering::DenseInEntryPoint).then(|| {
        let mut all = claims.around(globals.items());
        budget.spend(Work::Node, all.len(), None);
        let is_color = |it: &Global| matches!(it.added, Some(Resource::ColorInput { .. }));
        let added = globals.items().iter().filter(|it| is_shared(it) || is_color(it));
        all.extend(added.filter_map(|global| claims.of(types, global)));
        if all.iter().any(|claim| claim.resource == Resource::DepthRange) {
            all.extend(claims.helper_block());
        }
        Allocation::new(claims, all, None)
    });

    let mut assign = |entry: &EntryPoint| {
        let used = entry.globals.iter().filter(|&&id| !is_shared(&globals[id])).chain(&shared);
        let used: Vec<_> =
            used.filter_map(|&id| Some((id, claims.of(types, &globals[id])?))).collect();
        let allocation = match &of_module {
            Some(of_module) => of_module,
            None => {
                let own = used.iter().map(|&(_, claim)| claim).collect();
                &Allocation::new(claims, own, Some(entry.stage))
            }
        };
        let mut placed: Vec<_> = (used.into_iter())
            .map(|(id, claim)| {
                let slot = allocation.slot_of(claim);
                globals[id].slot = Some(slot);
                Placed { claim, slot, name: globals[id].name }
            })
            .collect();
        check(names, &mut placed)?;
        Ok(placed.iter().map(|placed| (placed.claim.resource, placed.slot)).collect())
    };
    entry_points.iter().map(&mut assign).collect()
}

impl SlotRules {
    /// The index after all that the module's resources take, in the table of `kind`.
    pub fn first_free_index(&self, program: &Program, options: &Options, kind: SlotKind) -> u32 {
        let claims = Claims { program, options, rules: self };
        let allocation = Allocation::new(claims, claims.around(&[]), None);
        (self.table)(kind).map_or(0, |table| allocation.end_of(table))
    }
}
