//! How each target numbers its resources.

use std::collections::BTreeSet;

use crate::ast::*;
use crate::base::Binding;

/// How a target numbers its resources.
pub struct SlotRules {
    pub(super) api: Api,
    pub(super) numbering: Numbering,
    /// Where resources of a kind go; `None` if they need no slot.
    pub(super) table: fn(ResourceKind) -> Option<&'static SlotTable>,
    /// Whether samplers have no slots of their own, but come from a heap.
    pub sampler_heap: bool,
    /// The buffers that are bound with an offset, which a host may number apart.
    pub dynamic_offsets: BTreeSet<Binding>,
    /// Whether the host binds a storage texture that is only read as it binds the others.
    pub has_only_writable_storage_textures: bool,
    /// How many of the first slots for writable resources are taken by render targets.
    pub render_targets: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Api {
    Vulkan,
    Metal,
    Direct3d,
    OpenGl,
}

impl SlotRules {
    /// Immediate data is in push constants, which have no slot.
    pub const SPIRV: Self = Self::new(Api::Vulkan, Numbering::AsDeclared, |kind| {
        (kind != ResourceKind::Immediates).then_some(&const { SlotTable::unlimited("binding") })
    });

    pub const MSL: Self = Self::new(Api::Metal, Numbering::DenseInEntryPoint, |kind| {
        use ResourceKind::*;
        Some(match kind {
            Immediates | UniformBuffer | StorageBuffer(_) => {
                &SlotTable { name: "buffer slot", capacity: Some(31) }
            }
            Texture | StorageTexture(_) => &SlotTable { name: "texture slot", capacity: Some(128) },
            Sampler => &SlotTable { name: "sampler slot", capacity: Some(16) },
        })
    });

    pub const HLSL: Self = Self::new(Api::Direct3d, Numbering::AsDeclared, |kind| {
        Some(match kind.register_class() {
            'b' => &const { SlotTable::unlimited("`b` register") },
            't' => &const { SlotTable::unlimited("`t` register") },
            'u' => &const { SlotTable::unlimited("`u` register") },
            _ => &const { SlotTable::unlimited("`s` register") },
        })
    });

    /// Direct3D 11 has no spaces, and few registers.
    pub const HLSL_5_0: Self = Self::new(Api::Direct3d, Numbering::DenseInModule, |kind| {
        Some(match kind.register_class() {
            'b' => &SlotTable { name: "`b` register", capacity: Some(14) },
            't' => &SlotTable { name: "`t` register", capacity: Some(128) },
            'u' => &SlotTable { name: "`u` register", capacity: Some(64) },
            _ => &SlotTable { name: "`s` register", capacity: Some(16) },
        })
    });

    /// A sampler's state is bound to the unit of each texture that it is combined with.
    pub const GLSL: Self = Self::new(Api::OpenGl, Numbering::DenseInModule, |kind| {
        use ResourceKind::*;
        Some(match kind {
            Immediates | UniformBuffer => &const { SlotTable::unlimited("uniform binding") },
            StorageBuffer(_) => &const { SlotTable::unlimited("storage binding") },
            Texture => &const { SlotTable::unlimited("texture unit") },
            StorageTexture(_) => &const { SlotTable::unlimited("image unit") },
            Sampler => return None,
        })
    });

    const fn new(
        api: Api,
        numbering: Numbering,
        table: fn(ResourceKind) -> Option<&'static SlotTable>,
    ) -> Self {
        Self {
            api,
            numbering,
            table,
            sampler_heap: false,
            dynamic_offsets: BTreeSet::new(),
            has_only_writable_storage_textures: false,
            render_targets: 0,
        }
    }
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
pub(super) struct SlotTable {
    /// What messages call one of its slots.
    pub name: &'static str,
    /// How many there are, if the language says.
    pub capacity: Option<u32>,
}

impl SlotTable {
    const fn unlimited(name: &'static str) -> Self {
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
        let texture = types.as_texture(types.bound(global.ty).0);
        match (global.space, texture.map(|texture| texture.class)) {
            (AddressSpace::Immediate, _) => Self::Immediates,
            (AddressSpace::Uniform, _) => Self::UniformBuffer,
            (AddressSpace::Storage, _) => Self::StorageBuffer(global.access),
            (_, Some(TextureClass::Storage(_, access))) => Self::StorageTexture(access),
            (_, Some(_)) => Self::Texture,
            (_, None) => Self::Sampler,
        }
    }

    /// The letter of its registers in HLSL.
    pub fn register_class(self) -> char {
        use ResourceKind::*;
        match self {
            Immediates | UniformBuffer => 'b',
            StorageBuffer(Access::Read) | StorageTexture(Access::Read) | Texture => 't',
            StorageBuffer(_) | StorageTexture(_) => 'u',
            Sampler => 's',
        }
    }
}
