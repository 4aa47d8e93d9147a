//! Gives each claim its slots.

use std::collections::BTreeMap;

use smallvec::SmallVec;

use super::claims::{self, Claim, Claims};
use super::rules::{Numbering, SlotKind, SlotRules, SlotTable};
use super::wgpu;
use crate::base::{Arrange, Binding, Extension, Resource, Slot};
use crate::options::Preset;
use crate::types::{Access, Stage};

/// WebGPU's limit on binding numbers.
const BINDINGS_IN_GROUP: u32 = 1000;
/// Direct3D reserves those above.
const LAST_SPACE: u32 = 0xffff_ffef;

/// The first slot of each claim, in the order of the claims.
pub struct Allocation(Vec<(Claim, Slot)>);

impl Allocation {
    /// The user's resources come first, by group and binding. A `stage` is numbered on its own.
    pub fn new(source: Claims, mut claims: Vec<Claim>, stage: Option<Stage>) -> Self {
        let preset = source.options.preset.map(|Preset::Wgpu| wgpu::layout(source, stage));
        if let Some(preset) = &preset {
            claims.extend(preset.0.iter().map(|&(claim, _)| claim));
        }
        claims::sort(&mut claims);
        let choices = Choices { source, preset };
        let mut taken = Taken::new();
        for &claim in &claims {
            if let Some(slot) = choices.slot_of(claim) {
                taken.insert((claim.table, slot), claim);
            }
        }

        let mut counters = Counters::after_render_targets(source.rules);
        let declared = claims.partition_point(|it| matches!(it.resource, Resource::Declared(_)));
        let mut slots = Vec::with_capacity(claims.len());
        for &claim in &claims[..declared] {
            let slot = choices.slot_of(claim).unwrap_or_else(|| match claim.resource.binding() {
                Some(binding) if choices.has_sets() => as_declared(binding, claim),
                _ => counters.take_around(claim, None, &taken),
            });
            slots.push((claim, slot));
        }
        if declared < claims.len() {
            slots.iter().for_each(|&(claim, slot)| counters.pass(claim, slot));
            for &claim in &claims[declared..] {
                let next = || counters.take_around(claim, choices.set_of(claim.resource), &taken);
                slots.push((claim, choices.slot_of(claim).unwrap_or_else(next)));
            }
        }
        Self(slots)
    }

    /// The slot of `claim`, if it depends on no other. One that shares its binding with an array does.
    pub fn independent_slot(source: Claims, claim: Claim) -> Option<Slot> {
        let (choices, Resource::Declared(binding)) =
            (Choices { source, preset: None }, claim.resource)
        else {
            return None;
        };
        let may_have_arrays = source.program.extensions.contains(Extension::WgpuBindingArray);
        (choices.has_sets() && source.options.preset.is_none() && !may_have_arrays)
            .then(|| choices.slot_of(claim).unwrap_or(as_declared(binding, claim)))
    }

    pub fn of_slots(mut slots: Vec<(Claim, Slot)>) -> Self {
        slots.arrange_by(|(one, _), (other, _)| one.compare(other));
        Self(slots)
    }

    pub fn slot_of(&self, claim: Claim) -> Slot {
        self.find(claim).expect("every resource has made a claim")
    }

    fn find(&self, claim: Claim) -> Option<Slot> {
        let position = self.0.binary_search_by(|(known, _)| known.compare(&claim));
        Some(self.0[position.ok()?].1)
    }

    /// The index after all that are taken in `table`.
    pub fn end_of(&self, table: &SlotTable) -> u32 {
        let in_table = self.0.iter().filter(|(claim, _)| claim.table == table);
        in_table.map(|&(claim, slot)| end(claim, slot)).max().unwrap_or(0)
    }
}

/// An array would run into the registers of the next bindings, so it has a space to itself.
fn as_declared(Binding { group, binding }: Binding, claim: Claim) -> Slot {
    if claim.elements.is_none() {
        return Slot { set: Some(group), index: binding };
    }
    let space = group.saturating_add(1).saturating_mul(BINDINGS_IN_GROUP).saturating_add(binding);
    Slot { set: Some(space.min(LAST_SPACE)), index: 0 }
}

fn end(claim: Claim, slot: Slot) -> u32 {
    slot.index.saturating_add(claim.width())
}

/// What the host has decided.
struct Choices<'a> {
    source: Claims<'a>,
    preset: Option<Allocation>,
}

impl Choices<'_> {
    fn has_sets(&self) -> bool {
        self.source.rules.numbering == Numbering::AsDeclared
    }

    fn set_of(&self, resource: Resource) -> Option<u32> {
        let moved = || self.source.options.bindings.get(&resource.binding()?)?.set;
        self.has_sets().then(|| moved().or(resource.group()).unwrap_or(0))
    }

    fn slot_of(&self, claim: Claim) -> Option<Slot> {
        let mapped = match claim.resource {
            Resource::Declared(binding) => self.source.options.bindings.get(&binding),
            added => self.source.options.added_slots.get(&added),
        };
        let Some(&Slot { set, index }) = mapped else { return self.preset.as_ref()?.find(claim) };
        Some(Slot { set: set.filter(|_| self.has_sets()).or(self.set_of(claim.resource)), index })
    }
}

/// The claims that the host has placed, by their first slot.
type Taken = BTreeMap<(&'static SlotTable, Slot), Claim>;

/// The next index in each set or, for a target that has none, in each table. All of a set's tables
/// count together because its numbers are bindings, which WGSL never repeats.
#[derive(Default)]
pub struct Counters {
    by_set: BTreeMap<u32, u32>,
    by_table: SmallVec<[(&'static SlotTable, u32); 4]>,
}

impl Counters {
    fn after_render_targets(rules: &SlotRules) -> Self {
        let mut counters = Self::default();
        if rules.render_targets > 0
            && let Some(table) = (rules.table)(SlotKind::StorageBuffer(Access::ReadWrite))
        {
            *counters.next(table, None) = rules.render_targets;
        }
        counters
    }

    fn next(&mut self, table: &'static SlotTable, set: Option<u32>) -> &mut u32 {
        if let Some(set) = set {
            return self.by_set.entry(set).or_default();
        }
        let position = self.by_table.iter().position(|&(known, _)| known == table);
        let position = position.unwrap_or_else(|| {
            self.by_table.push((table, 0));
            self.by_table.len() - 1
        });
        &mut self.by_table[position].1
    }

    /// Numbers `claims` in their order, each within the set that `set_of` gives it.
    pub fn count(
        claims: impl IntoIterator<Item = Claim>,
        set_of: fn(Claim) -> Option<u32>,
    ) -> Vec<(Claim, Slot)> {
        let mut counters = Self::default();
        claims.into_iter().map(|claim| (claim, counters.take(claim, set_of(claim)))).collect()
    }

    pub fn take(&mut self, claim: Claim, set: Option<u32>) -> Slot {
        let next = self.next(claim.table, set);
        let slot = Slot { set, index: *next };
        *next = end(claim, slot);
        slot
    }

    /// The next slots of a table that are not `taken`.
    fn take_around(&mut self, claim: Claim, set: Option<u32>, taken: &Taken) -> Slot {
        let key = |index| (claim.table, Slot { set, index });
        while !taken.is_empty() {
            let first = *self.next(claim.table, set);
            let mut before_end = taken.range(key(0)..key(first.saturating_add(claim.width())));
            match before_end.next_back() {
                Some((&(_, slot), &other)) if end(other, slot) > first => self.pass(other, slot),
                _ => break,
            }
        }
        self.take(claim, set)
    }

    fn pass(&mut self, claim: Claim, slot: Slot) {
        let next = self.next(claim.table, slot.set);
        *next = end(claim, slot).max(*next);
    }
}
