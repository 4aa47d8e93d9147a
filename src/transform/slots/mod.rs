//! Decides where the target finds each resource: the user's, and those that transforms have added.
//!
//! The host's choice comes first. The user's other resources get the target's default, and ours
//! take the slots after them. This comes after every transform that adds a resource.

use std::collections::{BTreeMap, BTreeSet};

use crate::ast::*;
use crate::diagnostics::{Code, Problem};
use crate::options::{Options, Resource, Slot, Slots};

/// How a target numbers its resources.
pub struct SlotRules {
    pub numbering: Numbering,
    /// Where resources of a kind go; `None` if they need no slot.
    pub table: fn(ResourceKind) -> Option<&'static SlotTable>,
}

impl SlotRules {
    /// Immediate data is in push constants, which have no slot.
    pub const SPIRV: Self = Self {
        numbering: Numbering::AsDeclared,
        table: |kind| {
            (kind != ResourceKind::Immediates).then_some(&const { SlotTable::unlimited("binding") })
        },
    };

    pub const MSL: Self = Self {
        numbering: Numbering::DenseInEntryPoint,
        table: |kind| {
            use ResourceKind::*;
            Some(match kind {
                Immediates | UniformBuffer | StorageBuffer(_) => {
                    &SlotTable { name: "buffer slot", capacity: Some(31) }
                }
                Texture | StorageTexture(_) => {
                    &SlotTable { name: "texture slot", capacity: Some(128) }
                }
                Sampler => &SlotTable { name: "sampler slot", capacity: Some(16) },
            })
        },
    };

    pub const HLSL: Self = Self {
        numbering: Numbering::AsDeclared,
        table: |kind| {
            use ResourceKind::*;
            Some(match kind {
                Immediates | UniformBuffer => &const { SlotTable::unlimited("`b` register") },
                StorageBuffer(Access::Read) | StorageTexture(Access::Read) | Texture => {
                    &const { SlotTable::unlimited("`t` register") }
                }
                StorageBuffer(_) | StorageTexture(_) => {
                    &const { SlotTable::unlimited("`u` register") }
                }
                Sampler => &const { SlotTable::unlimited("`s` register") },
            })
        },
    };

    /// A sampler's state is bound to the unit of each texture that it is combined with.
    pub const GLSL: Self = Self {
        numbering: Numbering::DenseInModule,
        table: |kind| {
            use ResourceKind::*;
            Some(match kind {
                Immediates | UniformBuffer => &const { SlotTable::unlimited("uniform binding") },
                StorageBuffer(_) => &const { SlotTable::unlimited("storage binding") },
                Texture => &const { SlotTable::unlimited("texture unit") },
                StorageTexture(_) => &const { SlotTable::unlimited("image unit") },
                Sampler => return None,
            })
        },
    };
}

/// The slots that the user's resources get unless the host chooses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Numbering {
    /// The set is the group, and the index is the binding.
    AsDeclared,
    /// Each table counts the whole module's resources, so that stages agree.
    DenseInModule,
    /// Each table counts the resources that an entry point uses.
    DenseInEntryPoint,
}

/// A range of slots that some kinds of resource share.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SlotTable {
    /// What messages call one of its slots.
    pub name: &'static str,
    /// How many there are, if the language says.
    pub capacity: Option<u32>,
}

impl SlotTable {
    pub const fn unlimited(name: &'static str) -> Self {
        Self { name, capacity: None }
    }
}

/// The differences between resources that some target's tables make.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ResourceKind {
    Immediates,
    UniformBuffer,
    StorageBuffer(Access),
    Texture,
    StorageTexture(Access),
    Sampler,
}

impl ResourceKind {
    pub fn of(types: &Types, global: &Global) -> Self {
        match (global.space, types.as_texture(global.ty).map(|texture| texture.class)) {
            (AddressSpace::Immediate, _) => Self::Immediates,
            (AddressSpace::Uniform, _) => Self::UniformBuffer,
            (AddressSpace::Storage, _) => Self::StorageBuffer(global.access),
            (_, Some(TextureClass::Storage(_, access))) => Self::StorageTexture(access),
            (_, Some(_)) => Self::Texture,
            (_, None) => Self::Sampler,
        }
    }
}

/// A resource, and the table that it needs a slot of. Different entry points may give one binding
/// to resources of different kinds.
type Claim = (Resource, &'static SlotTable);

/// Fills [`Global::slot`], and returns the slots of each entry point in turn. With
/// [`Numbering::DenseInEntryPoint`] and several entry points, only the result tells them apart.
pub fn assign_slots(
    shader: &mut Shader,
    program: &Program,
    options: &Options,
    rules: &SlotRules,
) -> Result<Vec<Slots>, Problem> {
    let Shader { names, types, globals, entry_points, .. } = shader;
    let claim_of = |global: &Global| rules.claim(types, global);
    let is_shared = |global: &Global| {
        matches!(
            global.added,
            Some(Resource::HelperBlock | Resource::BufferSizes | Resource::DepthRange)
        )
    };
    let shared: Vec<_> = globals.ids().filter(|&id| is_shared(&globals[id])).collect();
    let of_module = (rules.numbering != Numbering::DenseInEntryPoint).then(|| {
        let mut claims = rules.claims_of_module(program);
        claims.extend(shared.iter().filter_map(|&id| claim_of(&globals[id])));
        allocate(claims, options, rules.numbering)
    });

    let mut assign = |entry: &EntryPoint| {
        let used = entry.globals.iter().filter(|&&id| !is_shared(&globals[id])).chain(&shared);
        let used: Vec<_> = used.filter_map(|&id| Some((id, claim_of(&globals[id])?))).collect();
        let allocation = match &of_module {
            Some(of_module) => of_module,
            None => &allocate(used.iter().map(|used| used.1).collect(), options, rules.numbering),
        };
        let mut placed: Vec<_> = (used.into_iter())
            .map(|(id, claim)| {
                let slot = allocation[allocation.partition_point(|(known, _)| *known < claim)].1;
                globals[id].slot = Some(slot);
                Placed { table: claim.1, slot, resource: claim.0, name: globals[id].name }
            })
            .collect();
        check(names, &mut placed)?;
        Ok(placed.iter().map(|placed| (placed.resource, placed.slot)).collect())
    };
    entry_points.iter().map(&mut assign).collect()
}

impl SlotRules {
    /// The index after all that the module's resources take, in the table of `kind`.
    pub fn first_free_index(
        &self,
        program: &Program,
        options: &Options,
        kind: ResourceKind,
    ) -> u32 {
        let allocation = allocate(self.claims_of_module(program), options, self.numbering);
        let in_table =
            allocation.iter().filter(|((_, table), _)| Some(*table) == (self.table)(kind));
        in_table.map(|(_, slot)| slot.index.saturating_add(1)).max().unwrap_or(0)
    }

    fn claim(&self, types: &Types, global: &Global) -> Option<Claim> {
        Some((global.resource()?, (self.table)(ResourceKind::of(types, global))?))
    }

    /// What the module declares, with the parts of its external textures, whether used or not.
    fn claims_of_module(&self, Program { types, globals, .. }: &Program) -> Vec<Claim> {
        let mut claims = Vec::with_capacity(globals.len());
        for global in globals.items() {
            claims.extend(self.claim(types, global));
            if let Some(binding) = global.binding.filter(|_| global.is_external_texture(types)) {
                let parts = [
                    (Resource::SecondPlane(binding), ResourceKind::Texture),
                    (Resource::ExternalParameters(binding), ResourceKind::UniformBuffer),
                ];
                let claim = |(resource, kind)| Some((resource, (self.table)(kind)?));
                claims.extend(parts.into_iter().filter_map(claim));
            }
        }
        claims
    }
}

/// A slot for each claim, in the order of the claims: the user's first, by group and binding.
fn allocate(mut claims: Vec<Claim>, options: &Options, numbering: Numbering) -> Vec<(Claim, Slot)> {
    claims.sort_unstable();
    claims.dedup();
    let has_sets = numbering == Numbering::AsDeclared;
    let set_of = |resource: Resource| {
        let set = resource.binding().map_or(0, |binding| {
            options.bindings.get(&binding).and_then(|slot| slot.set).unwrap_or(binding.group)
        });
        has_sets.then_some(set)
    };
    let chosen = |resource: Resource| {
        let Slot { set, index } = *match resource {
            Resource::Declared(binding) => options.bindings.get(&binding),
            added => options.added_slots.get(&added),
        }?;
        Some(Slot { set: set.filter(|_| has_sets).or(set_of(resource)), index })
    };
    let taken: BTreeSet<_> =
        claims.iter().filter_map(|&(resource, table)| Some((table, chosen(resource)?))).collect();

    let mut counters = Counters::default();
    let declared = claims.partition_point(|claim| matches!(claim.0, Resource::Declared(_)));
    let mut allocation = Vec::with_capacity(claims.len());
    for &(resource, table) in &claims[..declared] {
        let slot = chosen(resource).unwrap_or_else(|| match resource.binding() {
            Some(binding) if has_sets => Slot { set: Some(binding.group), index: binding.binding },
            _ => loop {
                let slot = counters.take(table, None);
                if !taken.contains(&(table, slot)) {
                    break slot;
                }
            },
        });
        allocation.push(((resource, table), slot));
    }
    if declared < claims.len() {
        let placed = allocation.iter().map(|&((_, table), slot)| (table, slot));
        placed.chain(taken).for_each(|(table, slot)| counters.pass(table, slot));
    }
    allocation.extend(claims[declared..].iter().map(|&(resource, table)| {
        let slot = chosen(resource).unwrap_or_else(|| counters.take(table, set_of(resource)));
        ((resource, table), slot)
    }));
    allocation
}

/// The next index in each set or, for a target that has none, in each table. All of a set's tables
/// count together because its numbers are bindings, which WGSL never repeats.
#[derive(Default)]
struct Counters(BTreeMap<(Option<u32>, Option<&'static SlotTable>), u32>);

impl Counters {
    fn next(&mut self, table: &'static SlotTable, set: Option<u32>) -> &mut u32 {
        self.0.entry((set, set.is_none().then_some(table))).or_default()
    }

    fn take(&mut self, table: &'static SlotTable, set: Option<u32>) -> Slot {
        let slot = Slot { set, index: *self.next(table, set) };
        self.pass(table, slot);
        slot
    }

    fn pass(&mut self, table: &'static SlotTable, slot: Slot) {
        let next = self.next(table, slot.set);
        *next = slot.index.saturating_add(1).max(*next);
    }
}

/// A resource of one entry point, in its slot.
struct Placed {
    table: &'static SlotTable,
    slot: Slot,
    resource: Resource,
    name: Name,
}

impl Placed {
    fn describe_slot(&self) -> String {
        let set = self.slot.set.map(|set| format!(" of set {set}")).unwrap_or_default();
        format!("{} {}{set}", self.table.name, self.slot.index)
    }
}

/// Finds slots that are shared, or that the target does not have.
fn check(names: &Names, placed: &mut [Placed]) -> Result<(), Problem> {
    placed.sort_unstable_by_key(|placed| (placed.slot, placed.table, placed.resource));
    for [first, second] in placed.array_windows() {
        if first.slot == second.slot && first.table == second.table {
            let (one, other) = (names.text(first.name), names.text(second.name));
            let message = format!("`{one}` and `{other}` are both given {}", first.describe_slot());
            return Err(Problem::error(Code::BindingConflict, second.name.span(), message)
                .label(first.name.span(), "this has the same slot")
                .help("choose another slot for one of them"));
        }
    }
    for placed in placed {
        if let Some(capacity) = placed.table.capacity.filter(|&count| placed.slot.index >= count) {
            let (name, slot) = (names.text(placed.name), placed.describe_slot());
            let message = format!("`{name}` is given {slot}, but the target has only {capacity}");
            return Err(Problem::error(Code::LimitExceeded, placed.name.span(), message));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests;
