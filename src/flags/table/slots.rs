//! The flags that say where resources go.

use super::rasterization::CLAMPS_TO_VIEWPORT;
use crate::base::{Binding, Resource, Slot};
use crate::flags::flag::Takes;
use crate::flags::form::{ValueForm, binding, choice, from_str, pair, split, word};
use crate::flags::scope::{HLSL, MSL, PIPELINE, SPIRV, TARGETS};
use crate::flags::{Flag, FlagGroup, FlagScope, OutputKinds, Prerequisite, Settings};
use crate::options::{ExternalTextureLayout, Preset};

const SLOT: ValueForm<Slot> = word("[SET:]SLOT", slot);
const BINDING_SLOT: ValueForm<(Binding, Slot)> = pair("G:B=[SET:]SLOT", binding_slot);

const SAMPLER_HEAP: FlagScope = HLSL.when(Prerequisite {
    holds: |it| it.translation.hlsl.sampler_heap || it.translation.preset == Some(Preset::Wgpu),
    otherwise: "without `--sampler-heap`",
});

const ARGUMENT_BUFFERS: FlagScope = MSL.when(Prerequisite {
    holds: |it| it.translation.msl.argument_buffers,
    otherwise: "without `--argument-buffers`",
});

const THREE_PLANES: FlagScope = TARGETS.when(Prerequisite {
    holds: |it| {
        it.translation.external_textures == ExternalTextureLayout::Wgpu
            || it.translation.preset == Some(Preset::Wgpu)
    },
    otherwise: "without `--external-textures wgpu`",
});

pub const GROUP: FlagGroup = FlagGroup {
    heading: "Slots",
    changes_module: false,
    flags: &[
        Flag::single(
            "preset",
            TARGETS,
            "Number the slots as this host does",
            &Takes(choice("HOST"), |it, host| it.translation.preset = Some(host)),
        ),
        Flag::repeated(
            "binding-count",
            PIPELINE,
            "How many elements the host binds to a binding_array that has no count",
            &Takes(pair("G:B=COUNT", binding_count), |it, pair| {
                it.translation.binding_counts.extend([pair])
            }),
        ),
        Flag::switch(
            "bgra-as-rgba",
            TARGETS,
            "Swap red and blue in bgra8unorm storage textures, for a host that binds RGBA views \
             of them",
            |it| it.translation.bgra_as_rgba = true,
        ),
        Flag::single(
            "external-textures",
            TARGETS,
            "The planes and parameters that the host binds for a texture_external [default: \
             two-planes]",
            &Takes(choice("LAYOUT"), |it, layout| it.translation.external_textures = layout),
        ),
        Flag::repeated(
            "bind",
            TARGETS,
            "Put the resource at @group(G) @binding(B) in this slot",
            &Takes(BINDING_SLOT, |it, pair| it.translation.bindings.extend([pair])),
        ),
        Flag::repeated(
            "bind-second-plane",
            TARGETS,
            "Put the second plane of an external texture in this slot",
            &Takes(BINDING_SLOT, |it, (texture, slot)| {
                place(it, Resource::SecondPlane(texture), slot)
            }),
        ),
        Flag::repeated(
            "bind-third-plane",
            THREE_PLANES,
            "Put the third plane of an external texture in this slot, with `--external-textures \
             wgpu`",
            &Takes(BINDING_SLOT, |it, (texture, slot)| {
                place(it, Resource::ThirdPlane(texture), slot)
            }),
        ),
        Flag::repeated(
            "bind-external-parameters",
            TARGETS,
            "Put the parameter block of an external texture in this slot",
            &Takes(BINDING_SLOT, |it, (texture, slot)| {
                place(it, Resource::ExternalParameters(texture), slot)
            }),
        ),
        Flag::single(
            "immediates-slot",
            TARGETS.but_not(OutputKinds::SPIRV),
            "Where immediate data goes, on a target that keeps it in a buffer",
            &Takes(SLOT, |it, slot| place(it, Resource::Immediates, slot)),
        ),
        Flag::single(
            "buffer-sizes-slot",
            MSL,
            "Where the sizes of runtime-sized buffers go, on a target that cannot ask for them",
            &Takes(SLOT, |it, slot| place(it, Resource::BufferSizes, slot)),
        ),
        Flag::repeated(
            "argument-buffer-slot",
            ARGUMENT_BUFFERS,
            "Where the argument buffer of a group goes, with `--argument-buffers`",
            &Takes(pair("G=SLOT", numbered_slot), |it, (group, slot)| {
                place(it, Resource::ArgumentBuffer { group }, slot)
            }),
        ),
        Flag::repeated(
            "dynamic-offsets-slot",
            ARGUMENT_BUFFERS,
            "Where the dynamic offsets of a group go, with `--argument-buffers`",
            &Takes(pair("G=SLOT", numbered_slot), |it, (group, slot)| {
                place(it, Resource::DynamicOffsets { group }, slot)
            }),
        ),
        Flag::single(
            "helper-block-slot",
            HLSL.and(OutputKinds::GLSL),
            "Where the values go that the target has no query for, such as the number of \
             workgroups",
            &Takes(SLOT, |it, slot| place(it, Resource::HelperBlock, slot)),
        ),
        Flag::single(
            "depth-range-slot",
            TARGETS.when(CLAMPS_TO_VIEWPORT),
            "Where the viewport's depth range goes, with `--clamp-depth viewport`",
            &Takes(SLOT, |it, slot| place(it, Resource::DepthRange, slot)),
        ),
        Flag::repeated(
            "vertex-buffer-slot",
            TARGETS.when(Prerequisite {
                holds: |it| it.sources.vertex_layout.is_some(),
                otherwise: "without `--pull-vertices`",
            }),
            "Where a vertex buffer goes, with `--pull-vertices`",
            &Takes(pair("INDEX=[SET:]SLOT", numbered_slot), |it, (index, slot)| {
                place(it, Resource::VertexBuffer { index }, slot)
            }),
        ),
        Flag::repeated(
            "color-input-slot",
            SPIRV,
            "Where the input attachment that a `@color` input reads goes",
            &Takes(pair("COLOR=[SET:]SLOT", numbered_slot), |it, (color, slot)| {
                place(it, Resource::ColorInput { color }, slot)
            }),
        ),
        Flag::single(
            "sampler-heap-slot",
            SAMPLER_HEAP,
            "Where the heap of samplers starts, with `--sampler-heap`",
            &Takes(SLOT, |it, slot| place(it, Resource::SamplerHeap, slot)),
        ),
        Flag::single(
            "comparison-sampler-heap-slot",
            SAMPLER_HEAP,
            "Where the heap of comparison samplers starts, with `--sampler-heap`",
            &Takes(SLOT, |it, slot| place(it, Resource::ComparisonSamplerHeap, slot)),
        ),
        Flag::repeated(
            "sampler-indices-slot",
            SAMPLER_HEAP,
            "Where the indices of a group's samplers go, with `--sampler-heap`",
            &Takes(pair("G=[SET:]SLOT", numbered_slot), |it, (group, slot)| {
                place(it, Resource::SamplerIndices { group }, slot)
            }),
        ),
    ],
};

fn place(settings: &mut Settings, added: Resource, slot: Slot) {
    settings.translation.added_slots.insert(added, slot);
}

fn slot(text: &str) -> Result<Slot, String> {
    let with_set = split(text, ':', from_str, from_str).map(|(set, index)| (Some(set), index));
    let alone = || Some((None, text.parse().ok()?));
    let (set, index) = with_set.or_else(alone).ok_or("expected SLOT or SET:SLOT")?;
    Ok(Slot { set, index })
}

fn binding_slot(text: &str) -> Result<(Binding, Slot), String> {
    let expected = "expected GROUP:BINDING=SLOT or GROUP:BINDING=SET:SLOT, as in 0:1=5";
    Ok(split(text, '=', binding, slot).ok_or(expected)?)
}

fn numbered_slot(text: &str) -> Result<(u32, Slot), String> {
    let expected = "expected NUMBER=SLOT or NUMBER=SET:SLOT, as in 1=5";
    Ok(split(text, '=', from_str, slot).ok_or(expected)?)
}

fn binding_count(text: &str) -> Result<(Binding, u32), String> {
    let expected = "expected GROUP:BINDING=COUNT, as in 2:0=1024";
    Ok(split(text, '=', binding, from_str).ok_or(expected)?)
}
