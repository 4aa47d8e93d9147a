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

use smallvec::SmallVec;

use self::allocation::Allocation;
pub use self::allocation::Counters;
use self::check::{Placed, check};
pub use self::claims::{Claim, Claims, sort_as_layout};
pub use self::rules::{ArraySlots, Numbering, SlotKind, SlotRules, SlotTable};
use crate::ast::{Form, Global, Program, Shader};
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
    let claims = Claims { program, options, rules };
    if options.preset == Some(Preset::Wgpu) {
        wgpu::check_support(claims)?;
    }
    let shared: Vec<_> =
        shader.globals.ids().filter(|&id| is_shared(&shader.globals[id])).collect();
    let (mut allocation, mut all) = (None, Vec::with_capacity(shader.entry_points.len()));
    for entry in &shader.entry_points {
        let (types, globals) = (&shader.types, &shader.globals);
        let mut used = SmallVec::<[_; 16]>::new();
        for &id in entry.globals.iter().filter(|&&id| !is_shared(&globals[id])).chain(&shared) {
            if let Some(claim) = claims.of(types, &globals[id]) {
                used.push((id, claim));
            }
        }
        if rules.numbering == Numbering::DenseInEntryPoint && !used.is_empty() {
            let own = used.iter().map(|&(_, claim)| claim).collect();
            allocation = Some(Allocation::new(claims, own, Some(entry.stage)));
        }
        let (mut placed, mut slots) = (SmallVec::<[_; 16]>::new(), Slots::new());
        for &(id, claim) in &used {
            let slot = Allocation::independent_slot(claims, claim).unwrap_or_else(|| {
                allocation.get_or_insert_with(|| of_module(claims, shader)).slot_of(claim)
            });
            shader.globals[id].slot = Some(slot);
            slots.insert(claim.resource, slot);
            placed.push(Placed { claim, slot, name: shader.globals[id].name });
        }
        check(&shader.names, &mut placed)?;
        all.push(slots);
    }
    Ok(all)
}

/// Whether a variable serves every entry point.
fn is_shared(global: &Global) -> bool {
    matches!(
        global.added,
        Some(Resource::HelperBlock | Resource::BufferSizes | Resource::DepthRange)
    )
}

/// The slots of the module's resources, and of those that were added to `shader`.
fn of_module(claims: Claims, Shader { types, globals, budget, .. }: &Shader) -> Allocation {
    let mut all = claims.around(globals.items());
    budget.spend(Work::Node, all.len(), None);
    for global in globals.items() {
        if is_shared(global) || matches!(global.added, Some(Resource::ColorInput { .. })) {
            all.extend(claims.of(types, global));
        }
    }
    if all.iter().any(|claim| claim.resource == Resource::DepthRange) {
        all.extend(claims.helper_block());
    }
    Allocation::new(claims, all, None)
}

impl SlotRules {
    /// The index after all that the module's resources take, in the table of `kind`.
    pub fn first_free_index(&self, program: &Program, options: &Options, kind: SlotKind) -> u32 {
        let claims = Claims { program, options, rules: self };
        let allocation = Allocation::new(claims, claims.around(&[]), None);
        (self.table)(kind).map_or(0, |table| allocation.end_of(table))
    }
}
