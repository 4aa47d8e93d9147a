//! How Metal numbers resources. A binding array is one argument buffer, unless its group is.

use std::collections::BTreeMap;

use crate::ast::Program;
use crate::base::{Resource, Slot};
use crate::diagnostics::{ErrorCode, Problem};
use crate::options::Options;
use crate::transform::slots::{
    ArraySlots, Claim, Claims, Counters, Numbering, SlotKind, SlotRules, SlotTable, sort_as_layout,
};
use crate::types::{Count, Name};

pub const SLOT_RULES: SlotRules =
    SlotRules::new(Numbering::DenseInEntryPoint, ArraySlots::OneBuffer, table, wgpu_layout);

const BUFFER_SLOTS: u32 = 31;

/// wgpu counts vertex buffers down from the last slot.
fn wgpu_layout(
    source: Claims,
    immediates: Option<Claim>,
    entries: Vec<Claim>,
) -> Vec<(Claim, Slot)> {
    let mut slots = Counters::count(immediates.into_iter().chain(entries), |_| None);
    let from_last = |(index, claim)| {
        Some((claim, Slot { set: None, index: (BUFFER_SLOTS - 1).checked_sub(index)? }))
    };
    slots.extend(source.vertex_buffers().filter_map(from_last));
    slots
}

fn table(kind: SlotKind) -> Option<&'static SlotTable> {
    use SlotKind::*;
    Some(match kind {
        Immediates | UniformBuffer | StorageBuffer(_) | AccelerationStructure => {
            &SlotTable { name: "buffer slot", capacity: Some(BUFFER_SLOTS) }
        }
        Texture | StorageTexture(_) => &SlotTable { name: "texture slot", capacity: Some(128) },
        Sampler => &SlotTable { name: "sampler slot", capacity: Some(16) },
    })
}

/// The most resources that a tier 2 device can reach through argument buffers.
const MOST_IDS: u32 = 500_000;

/// Within the argument buffer of a group, all resources count together.
const MEMBER_RULES: SlotRules = SlotRules {
    arrays: ArraySlots::OneForEachElement,
    table: |_| Some(&const { SlotTable::unlimited("id") }),
    ..SLOT_RULES
};

/// The `[[id(n)]]` of each of the module's resources in the argument buffer of its group, with the
/// count of a binding array.
pub struct MemberIds(BTreeMap<Resource, (u32, Option<Count>)>);

impl MemberIds {
    /// Unless the host chooses, the layout is taken to hold all that the module declares.
    pub fn new(program: &Program, options: &Options) -> Self {
        let mut claims = Claims { program, options, rules: &MEMBER_RULES }.of_module();
        sort_as_layout(&mut claims);
        let place = |(Claim { resource, elements, .. }, default): (Claim, Slot)| {
            let chosen = match resource {
                Resource::Declared(binding) => options.bindings.get(&binding),
                added => options.added_slots.get(&added),
            };
            (resource, (chosen.unwrap_or(&default).index, elements))
        };
        Self(Counters::count(claims, |it| it.resource.group()).into_iter().map(place).collect())
    }

    /// The first id of a resource that is called `name`, and how many it may take.
    pub fn of(&self, resource: Resource, name: Name) -> Result<(u32, u32), Problem> {
        let (id, count) = match self.0[&resource] {
            (id, None) => (id, 1),
            (id, Some(Count::Fixed(count))) => (id, count),
            (_, Some(_)) => {
                let message = "an argument buffer needs the count of this array";
                return Err(Problem::error(ErrorCode::UnsupportedByTarget, name.span(), message)
                    .help("give the layout's count with `--binding-count`"));
            }
        };
        if id.saturating_add(count) > MOST_IDS {
            let message = format!("this goes past the {MOST_IDS} ids of an argument buffer");
            return Err(Problem::error(ErrorCode::LimitExceeded, name.span(), message));
        }
        Ok((id, count))
    }
}
