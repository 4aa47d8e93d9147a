//! How Direct3D numbers resources, and how wgpu lays out its root signature.

use std::collections::BTreeSet;

use crate::base::{Arrange, Resource, Slot};
use crate::transform::slots::{
    ArraySlots, Claim, Claims, Counters, Numbering, SlotKind, SlotRules, SlotTable,
};
use crate::types::Access;

/// The kinds of register, each of which is numbered on its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RegisterClass {
    ConstantBuffer,
    ShaderResource,
    UnorderedAccess,
    Sampler,
}

impl RegisterClass {
    pub fn of(kind: SlotKind) -> Self {
        use SlotKind::*;
        match kind {
            Immediates | UniformBuffer => Self::ConstantBuffer,
            StorageBuffer(Access::Read)
            | StorageTexture(Access::Read)
            | Texture
            | AccelerationStructure => Self::ShaderResource,
            StorageBuffer(_) | StorageTexture(_) => Self::UnorderedAccess,
            Sampler => Self::Sampler,
        }
    }

    pub fn letter(self) -> char {
        ['b', 't', 'u', 's'][self as usize]
    }
}

pub const SLOT_RULES: SlotRules = SlotRules::new(
    Numbering::AsDeclared,
    ArraySlots::OneForEachElement,
    |kind| Some(&TABLES[RegisterClass::of(kind) as usize]),
    root_signature,
);

/// Direct3D 11 has no spaces, and few registers.
pub const SLOT_RULES_5_0: SlotRules = SlotRules {
    numbering: Numbering::DenseInModule,
    table: |kind| Some(&TABLES_5_0[RegisterClass::of(kind) as usize]),
    ..SLOT_RULES
};

static TABLES: [SlotTable; 4] = tables([None; 4]);
static TABLES_5_0: [SlotTable; 4] = tables([Some(14), Some(128), Some(64), Some(16)]);

/// By [`RegisterClass`].
const fn tables([b, t, u, s]: [Option<u32>; 4]) -> [SlotTable; 4] {
    [
        SlotTable { name: "`b` register", capacity: b },
        SlotTable { name: "`t` register", capacity: t },
        SlotTable { name: "`u` register", capacity: u },
        SlotTable { name: "`s` register", capacity: s },
    ]
}

/// Each kind of register is counted across groups. After immediates, `b` goes on in space 1.
fn root_signature(
    source: Claims,
    immediates: Option<Claim>,
    mut entries: Vec<Claim>,
) -> Vec<(Claim, Slot)> {
    let block = |resource| source.single(resource, SlotKind::UniformBuffer);
    let constants = (source.rules.table)(SlotKind::UniformBuffer);
    let is_constant = |claim: &Claim| Some(claim.table) == constants;
    let is_dynamic = |claim: &Claim| {
        claim.resource.binding().is_some_and(|it| source.options.hlsl.dynamic_offsets.contains(&it))
    };
    let with_offsets: BTreeSet<_> = (entries.iter())
        .filter(|claim| is_dynamic(claim) && !is_constant(claim))
        .filter_map(|claim| claim.resource.group())
        .collect();
    entries.extend(
        with_offsets.into_iter().flat_map(|group| block(Resource::DynamicOffsets { group })),
    );
    // In a group, what wgpu adds follows the user's, and dynamic buffers follow the others in `b`.
    entries.arrange_by_key(|claim| {
        let is_added = claim.resource.binding().is_none();
        (claim.resource.group(), is_added, is_constant(claim) && is_dynamic(claim))
    });

    let mut counters = Counters::default();
    let all = immediates.into_iter().chain(entries).chain(source.helper_block());
    let place = |claim: Claim| {
        let follows_immediates = immediates.is_some_and(|it| it.resource != claim.resource);
        let set = Some(u32::from(follows_immediates && is_constant(&claim)));
        (claim, Slot { set, ..counters.take(claim, None) })
    };
    all.chain(source.heaps()).map(place).collect()
}
