//! What needs slots, of which table, and how many.

use std::cmp::Ordering;

use super::rules::{ArraySlots, Numbering, SlotKind, SlotRules, SlotTable};
use crate::ast::{Global, LikeResources, Program};
use crate::base::{Arrange, Binding, Resource, SAMPLER_HEAP_SIZE};
use crate::options::{DepthRange, Options};
use crate::types::{Access, Count, Types};

/// A resource, and the table that it needs slots of. Different entry points may give one binding
/// to resources of different kinds.
#[derive(Clone, Copy)]
pub struct Claim {
    pub resource: Resource,
    pub table: &'static SlotTable,
    /// For an array whose elements take a slot each.
    pub elements: Option<Count>,
}

impl Claim {
    /// By resource, then by table.
    #[inline]
    pub fn compare(&self, other: &Self) -> Ordering {
        let by_resource = match (&self.resource, &other.resource) {
            (Resource::Declared(one), Resource::Declared(other)) => one.cmp(other),
            (one, other) => one.cmp(other),
        };
        by_resource.then_with(|| self.table.cmp(other.table))
    }

    /// How many slots are known to be taken. An array without a count takes all that follow too.
    pub fn width(&self) -> u32 {
        match self.elements {
            Some(Count::Fixed(count)) => count.max(1),
            _ => 1,
        }
    }
}

/// Sorts by resource, and keeps the widest of the claims that share a binding and a table.
pub fn sort(claims: &mut Vec<Claim>) {
    claims.arrange_by(|one, other| {
        let size = |claim: &Claim| (claim.width(), claim.elements.is_some());
        one.compare(other).then_with(|| size(other).cmp(&size(one)))
    });
    claims.dedup_by(|one, other| one.compare(other).is_eq());
}

/// Sorts as a layout does: by group and binding, with the parts of an external texture together.
/// What serves a whole group ends it, and what belongs to none is dropped.
pub fn sort_as_layout(claims: &mut Vec<Claim>) {
    claims.retain(|claim| claim.resource.group().is_some());
    sort(claims);
    claims.arrange_by_key(|Claim { resource, .. }| {
        (resource.group(), resource.binding().is_none(), resource.binding())
    });
}

/// Makes the claims of one module on one target.
#[derive(Clone, Copy)]
pub struct Claims<'a> {
    pub program: &'a Program,
    pub options: &'a Options,
    pub rules: &'a SlotRules,
}

impl Claims<'_> {
    pub fn of(self, types: &Types, global: &Global) -> Option<Claim> {
        let resource = global.resource()?;
        let kind = match SlotKind::of(types, global) {
            SlotKind::StorageTexture(_) if self.rules.has_only_writable_storage_textures => {
                SlotKind::StorageTexture(Access::ReadWrite)
            }
            kind => kind,
        };
        if self.rules.sampler_heap && kind == SlotKind::Sampler && global.added.is_none() {
            return None;
        }
        let from_host = || self.options.binding_counts.get(&global.binding?).copied();
        let elements = match (types.bound(global.ty).1, self.rules.arrays) {
            (None, _) | (_, ArraySlots::One) => None,
            (_, ArraySlots::OneBuffer) => {
                return self.single(resource, SlotKind::UniformBuffer);
            }
            (Some(Count::Runtime), _) => Some(from_host().map_or(Count::Runtime, Count::Fixed)),
            (count, _) => count,
        };
        Some(Claim { elements, ..self.single(resource, kind)? })
    }

    pub fn single(self, resource: Resource, kind: SlotKind) -> Option<Claim> {
        Some(Claim { resource, table: (self.rules.table)(kind)?, elements: None })
    }

    /// What the module declares and what is added for that, whether used or not.
    pub fn of_module(self) -> Vec<Claim> {
        let mut claims = Vec::with_capacity(self.program.globals.len());
        self.program.globals.items().iter().for_each(|it| self.add_declared(it, &mut claims));
        self.add_undeclared(&mut claims);
        claims
    }

    /// Claims that give `used` the slots that [`Self::of_module`] would, but may be far fewer.
    pub fn around(self, used: &[Global]) -> Vec<Claim> {
        let Options { bindings, added_slots, preset, .. } = self.options;
        let is_dense = self.rules.numbering != Numbering::AsDeclared;
        // Where the host has chosen, it may have taken a slot in the midst of a run.
        let has_runs =
            preset.is_none() && (!is_dense || bindings.is_empty() && added_slots.is_empty());
        let Some(directory) = self.program.directory.as_ref().filter(|_| has_runs) else {
            return self.of_module();
        };
        let used = used.iter().filter_map(|global| global.resource()?.binding());
        let mut apart: Vec<_> = used.chain(bindings.keys().copied()).collect();
        apart.arrange();
        let (globals, mut claims) = (&self.program.globals, Vec::new());
        for LikeResources { example, bindings } in &directory.plain_resources {
            for run in runs(bindings, &apart) {
                let last = Global { binding: run.last().copied(), ..globals[*example] };
                let position = claims.len();
                self.add_declared(&last, &mut claims);
                if let Some(claim) = claims.get_mut(position).filter(|_| is_dense && run.len() > 1)
                    && matches!(claim.resource, Resource::Declared(_))
                {
                    claim.elements = Some(Count::Fixed(run.len() as u32));
                }
            }
        }
        directory
            .other_resources
            .iter()
            .for_each(|&id| self.add_declared(&globals[id], &mut claims));
        self.add_undeclared(&mut claims);
        claims
    }

    fn add_declared(self, global: &Global, claims: &mut Vec<Claim>) {
        let types = &self.program.types;
        claims.extend(self.of(types, global));
        let Some(binding) = global.binding else { return };
        self.add_external_parts(global, claims);
        if self.rules.sampler_heap && SlotKind::of(types, global) == SlotKind::Sampler {
            let indices = Resource::SamplerIndices { group: binding.group };
            claims.extend(self.single(indices, SlotKind::StorageBuffer(Access::Read)));
        }
    }

    fn add_undeclared(self, claims: &mut Vec<Claim>) {
        if self.rules.sampler_heap {
            claims.extend(self.heaps());
        }
        if self.options.pull_vertices.is_some() {
            claims.extend(self.vertex_buffers().map(|(_, claim)| claim));
        }
        // These come before the heaps and the vertex buffers, which must not move between stages.
        let clamps_to_viewport =
            self.options.rasterization.clamp_depth == Some(DepthRange::Viewport);
        if self.rules.sampler_heap || self.options.pull_vertices.is_some() {
            claims.extend(self.helper_block());
        }
        if self.rules.sampler_heap || self.options.pull_vertices.is_some() && clamps_to_viewport {
            claims.extend(self.single(Resource::DepthRange, SlotKind::UniformBuffer));
        }
    }

    /// Adds the further planes and the parameters of `global`, if it is an external texture.
    pub fn add_external_parts(self, global: &Global, claims: &mut Vec<Claim>) {
        if let Some(binding) = global.binding
            && global.is_external_texture(&self.program.types)
        {
            let planes = self.options.external_textures.further_planes(binding);
            claims.extend(planes.filter_map(|plane| self.single(plane, SlotKind::Texture)));
            let parameters = Resource::ExternalParameters(binding);
            claims.extend(self.single(parameters, SlotKind::UniformBuffer));
        }
    }

    /// Those that are pulled from, each with its position.
    pub fn vertex_buffers(self) -> impl Iterator<Item = (u32, Claim)> {
        let layouts = (0..).zip(self.options.pull_vertices.iter().flatten());
        layouts.filter(|(_, layout)| layout.is_some()).filter_map(move |(index, _)| {
            let kind = SlotKind::StorageBuffer(Access::Read);
            Some((index, self.single(Resource::VertexBuffer { index }, kind)?))
        })
    }

    /// Keeps its slot free in a stage that does not have it.
    pub fn helper_block(self) -> Option<Claim> {
        self.single(Resource::HelperBlock, SlotKind::UniformBuffer)
            .filter(|_| self.rules.has_helper_block)
    }

    pub fn heaps(self) -> impl Iterator<Item = Claim> {
        [Resource::SamplerHeap, Resource::ComparisonSamplerHeap].into_iter().filter_map(
            move |heap| {
                let elements = Some(Count::Fixed(SAMPLER_HEAP_SIZE));
                Some(Claim { elements, ..self.single(heap, SlotKind::Sampler)? })
            },
        )
    }
}

/// Cuts `bindings` at each group, and on both sides of each that is `apart`. Both are in order.
fn runs<'a>(mut bindings: &'a [Binding], apart: &[Binding]) -> impl Iterator<Item = &'a [Binding]> {
    std::iter::from_fn(move || {
        let first = bindings.first()?;
        let end = apart.get(apart.partition_point(|it| it < first));
        let is_in_run = |it: &Binding| it.group == first.group && end.is_none_or(|end| it < end);
        bindings.split_off(..bindings.partition_point(is_in_run).max(1))
    })
}
