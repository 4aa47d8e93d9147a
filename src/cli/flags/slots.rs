//! The flags that say where resources go.

use clap::Args;
use wgslc::{Binding, Options, Resource, Slot};

#[derive(Args)]
pub struct SlotFlags {
    /// Number the slots as this host does
    #[arg(long, value_name = "HOST", value_parser = super::one_of::<wgslc::Preset>())]
    preset: Option<wgslc::Preset>,

    /// How many elements the host binds to a binding_array that has no count (repeatable)
    #[arg(long, value_name = "G:B=COUNT", value_parser = binding_count)]
    binding_count: Vec<(Binding, u32)>,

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
}

impl SlotFlags {
    pub fn apply(&self, options: &mut Options) {
        options.preset = self.preset.or(options.preset);
        options.binding_counts.extend(self.binding_count.iter().copied());
        options.bindings.extend(self.bind.iter().copied());
        let added = &mut options.added_slots;
        for &(binding, slot) in &self.bind_second_plane {
            added.insert(Resource::SecondPlane(binding), slot);
        }
        for &(binding, slot) in &self.bind_external_parameters {
            added.insert(Resource::ExternalParameters(binding), slot);
        }
        added.extend(self.immediates_slot.map(|slot| (Resource::Immediates, slot)));
        added.extend(self.buffer_sizes_slot.map(|slot| (Resource::BufferSizes, slot)));
        added.extend(self.helper_block_slot.map(|slot| (Resource::HelperBlock, slot)));
        added.extend(self.depth_range_slot.map(|slot| (Resource::DepthRange, slot)));
    }
}

fn binding_slot(text: &str) -> Result<(Binding, Slot), &'static str> {
    const FORM: &str = "expected GROUP:BINDING=SLOT or GROUP:BINDING=SET:SLOT, as in 0:1=5";
    let number = |text: &str| text.parse::<u32>().map_err(|_| FORM);
    let (resource, chosen) = text.split_once('=').ok_or(FORM)?;
    let (group, binding) = resource.split_once(':').ok_or(FORM)?;
    let binding = Binding { group: number(group)?, binding: number(binding)? };
    Ok((binding, slot(chosen).map_err(|_| FORM)?))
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
