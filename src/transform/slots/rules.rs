//! The terms in which a backend says how its target numbers resources.

use std::cmp::Ordering;

use super::claims::{Claim, Claims};
use crate::ast::Global;
use crate::base::Slot;
use crate::types::{Access, AddressSpace, Texture, TextureClass, TypeKind, Types};

/// How a target numbers its resources.
pub struct SlotRules {
    pub numbering: Numbering,
    pub arrays: ArraySlots,
    /// Where resources of a kind go; `None` if they need no slot.
    pub table: fn(SlotKind) -> Option<&'static SlotTable>,
    pub wgpu_layout: WgpuLayout,
    /// Whether the target ever needs a [`HelperBlock`](crate::transform::HelperBlock).
    pub has_helper_block: bool,
    /// Whether samplers have no slots of their own, but come from a heap.
    pub sampler_heap: bool,
    /// Whether the host binds a storage texture that is only read as it binds the others.
    pub has_only_writable_storage_textures: bool,
    /// How many of the first slots for writable resources are taken by render targets.
    pub render_targets: u32,
}

impl SlotRules {
    pub const fn new(
        numbering: Numbering,
        arrays: ArraySlots,
        table: fn(SlotKind) -> Option<&'static SlotTable>,
        wgpu_layout: WgpuLayout,
    ) -> Self {
        Self {
            numbering,
            arrays,
            table,
            wgpu_layout,
            has_helper_block: true,
            sampler_heap: false,
            has_only_writable_storage_textures: false,
            render_targets: 0,
        }
    }
}

/// Gives wgpu's slots for the immediate data, and for the entries of a layout in their order.
pub type WgpuLayout = fn(Claims, Option<Claim>, Vec<Claim>) -> Vec<(Claim, Slot)>;

/// What a binding array takes.
#[derive(Clone, Copy)]
pub enum ArraySlots {
    /// One slot of its elements' table.
    One,
    /// One slot of the table of uniform buffers.
    OneBuffer,
    OneForEachElement,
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
#[derive(Debug, Eq)]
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

/// By name, which most comparisons need not read.
impl Ord for SlotTable {
    fn cmp(&self, other: &Self) -> Ordering {
        if std::ptr::eq(self, other) { Ordering::Equal } else { self.name.cmp(other.name) }
    }
}

impl PartialOrd for SlotTable {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for SlotTable {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.name == other.name
    }
}

/// The differences between resources that some target's tables make.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SlotKind {
    Immediates,
    UniformBuffer,
    StorageBuffer(Access),
    Texture,
    StorageTexture(Access),
    Sampler,
    AccelerationStructure,
}

impl SlotKind {
    pub fn of(types: &Types, global: &Global) -> Self {
        use AddressSpace::*;
        match global.space {
            Immediate => Self::Immediates,
            Uniform => Self::UniformBuffer,
            Storage => Self::StorageBuffer(global.access),
            Handle => match types.kind(types.bound(global.ty).0) {
                TypeKind::Texture(Texture { class: TextureClass::Storage(_, access), .. }) => {
                    Self::StorageTexture(access)
                }
                TypeKind::Texture(_) => Self::Texture,
                TypeKind::Sampler { .. } => Self::Sampler,
                TypeKind::AccelerationStructure { .. } => Self::AccelerationStructure,
                other => unreachable!("{other:?} is no handle"),
            },
            Function | Private | Workgroup | TaskPayload | Input | Output => {
                unreachable!("this is no resource")
            }
        }
    }
}
