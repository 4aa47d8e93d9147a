//! The flags that say where resources go.

use clap::Args;
use wgslc::{Binding, Options, Preset, Resource, Slot};

use super::one_of;

#[derive(Args)]
pub struct SlotFlags {
    /// Number the slots as this host does
    #[arg(long, value_name = "HOST", value_parser = one_of::<Preset>())]
    preset: Option<Preset>,

    /// How many elements the host binds to a binding_array that has no count (repeatable)
    #[arg(long, value_name = "G:B=COUNT", value_parser = binding_count)]
    binding_count: Vec<(Binding, u32)>,

    /// Swap red and blue in bgra8unorm storage textures, for a host that binds RGBA views of them
    #[arg(long)]
    bgra_as_rgba: bool,

    /// Put the resource at @group(G) @binding(B) in this slot (repeatable)
    #[arg(long, value_name = "G:B=[SET:]SLOT", value_parser = binding_slot)]
    bind: Vec<(Binding, Slot)>,

    /// Put the second plane of an external texture in this slot (repeatable)
    #[arg(long, value_name = "G:B=[SET:]SLOT", value_parser = binding_slot)]
    bind_second_plane: Vec<(Binding, Slot)>,

    /// Put the parameter block of an external texture in this slot (repeatable)
    #[arg(long, value_name = "G:B=[SET:]SLOT", value_parser = binding_slot)]
    bind_external_parameters: Vec<(Binding, Slot)>,

    /// Where immediate data goes, on a target that keeps it in a buffer
    #[arg(long, value_name = "[SET:]SLOT", value_parser = slot)]
    immediates_slot: Option<Slot>,

    /// Where the sizes of runtime-sized buffers go, on a target that cannot ask for them
    #[arg(long, value_name = "[SET:]SLOT", value_parser = slot)]
    buffer_sizes_slot: Option<Slot>,

    /// Where the values go that the target has no query for, such as the number of workgroups
    #[arg(long, value_name = "[SET:]SLOT", value_parser = slot)]
    helper_block_slot: Option<Slot>,

    /// Where the viewport's depth range goes, with `--clamp-depth viewport`
    #[arg(long, value_name = "[SET:]SLOT", value_parser = slot)]
    depth_range_slot: Option<Slot>,

    /// Where the heap of samplers starts, with `--sampler-heap`
    #[arg(long, value_name = "[SET:]SLOT", value_parser = slot)]
    sampler_heap_slot: Option<Slot>,

    /// Where the heap of comparison samplers starts, with `--sampler-heap`
    #[arg(long, value_name = "[SET:]SLOT", value_parser = slot)]
    comparison_sampler_heap_slot: Option<Slot>,

    /// Where the indices of a group's samplers go, with `--sampler-heap` (repeatable)
    #[arg(long, value_name = "G=[SET:]SLOT", value_parser = group_slot)]
    sampler_indices_slot: Vec<(u32, Slot)>,
}

impl SlotFlags {
    pub fn apply(&self, options: &mut Options) {
        options.preset = self.preset.or(options.preset);
        options.binding_counts.extend(self.binding_count.iter().copied());
        options.bgra_as_rgba |= self.bgra_as_rgba;
        options.bindings.extend(self.bind.iter().copied());
        let added = &mut options.added_slots;
        for &(binding, slot) in &self.bind_second_plane {
            added.insert(Resource::SecondPlane(binding), slot);
        }
        for &(binding, slot) in &self.bind_external_parameters {
            added.insert(Resource::ExternalParameters(binding), slot);
        }
        for &(group, slot) in &self.sampler_indices_slot {
            added.insert(Resource::SamplerIndices { group }, slot);
        }
        let single = [
            (Resource::Immediates, self.immediates_slot),
            (Resource::BufferSizes, self.buffer_sizes_slot),
            (Resource::HelperBlock, self.helper_block_slot),
            (Resource::DepthRange, self.depth_range_slot),
            (Resource::SamplerHeap, self.sampler_heap_slot),
            (Resource::ComparisonSamplerHeap, self.comparison_sampler_heap_slot),
        ];
        added.extend(single.into_iter().filter_map(|(resource, slot)| Some((resource, slot?))));
    }
}

pub fn binding(text: &str) -> Result<Binding, &'static str> {
    match slot(text) {
        Ok(Slot { set: Some(group), index }) => Ok(Binding { group, binding: index }),
        _ => Err("expected GROUP:BINDING, as in 0:1"),
    }
}

fn binding_slot(text: &str) -> Result<(Binding, Slot), &'static str> {
    let parse = |(resource, chosen)| binding(resource).ok().zip(slot(chosen).ok());
    (text.split_once('=').and_then(parse))
        .ok_or("expected GROUP:BINDING=SLOT or GROUP:BINDING=SET:SLOT, as in 0:1=5")
}

fn group_slot(text: &str) -> Result<(u32, Slot), &'static str> {
    let parse = |(group, chosen): (&str, _)| group.parse().ok().zip(slot(chosen).ok());
    text.split_once('=').and_then(parse).ok_or("expected GROUP=SLOT or GROUP=SET:SLOT, as in 1=5")
}

fn binding_count(text: &str) -> Result<(Binding, u32), &'static str> {
    match binding_slot(text) {
        Ok((binding, Slot { set: None, index })) => Ok((binding, index)),
        _ => Err("expected GROUP:BINDING=COUNT, as in 2:0=1024"),
    }
}

fn slot(text: &str) -> Result<Slot, &'static str> {
    let number = |text: &str| text.parse::<u32>().map_err(|_| "expected SLOT or SET:SLOT");
    Ok(match text.split_once(':') {
        Some((set, index)) => Slot { set: Some(number(set)?), index: number(index)? },
        None => Slot { set: None, index: number(text)? },
    })
}
