//! Translates between wgpu's names for a pipeline's state and wgslc's. Each function gives `None`
//! for something that only one of the two has.

use std::num::NonZero;

use wgslc::pipeline::{ColorTarget, LayoutEntry, Pipeline, PipelineLayout, Topology};
use wgslc::reflect::{
    Access, BindingType, BufferType, SampleType, SamplerType, TexelFormat, ViewDimension,
};
use wgslc::{Stage, VertexAttribute, VertexBufferLayout, VertexFormat, VertexStepMode};

use super::descriptors::RenderState;
use crate::layout::Layout;
use crate::wgpu::{
    self, BlendFactor, BufferBindingType, PrimitiveTopology, ShaderStages, StorageTextureAccess,
    TextureSampleType,
};

/// Pairs of wgpu's value and ours.
struct Dictionary<Theirs: 'static, Ours: 'static>(&'static [(Theirs, Ours)]);

impl<Theirs: Copy + PartialEq, Ours: Copy + PartialEq> Dictionary<Theirs, Ours> {
    fn ours(&self, theirs: Theirs) -> Option<Ours> {
        Some(self.0.iter().find(|pair| pair.0 == theirs)?.1)
    }

    fn theirs(&self, ours: Ours) -> Option<Theirs> {
        Some(self.0.iter().find(|pair| pair.1 == ours)?.0)
    }
}

/// A dictionary of two enums whose variants have the same names.
macro_rules! namesakes {
    ($name:ident: $Theirs:ident = $Ours:ident; $($(#[$attribute:meta])* $variant:ident)*) => {
        const $name: Dictionary<wgpu::$Theirs, $Ours> =
            Dictionary(&[$($(#[$attribute])* (wgpu::$Theirs::$variant, $Ours::$variant)),*]);
    };
}

namesakes! {
    TEXEL_FORMATS: TextureFormat = TexelFormat;
    Rgba8Unorm Rgba8Snorm Rgba8Uint Rgba8Sint Bgra8Unorm
    Rg8Unorm Rg8Snorm Rg8Uint Rg8Sint R8Unorm R8Snorm R8Uint R8Sint
    Rgba16Unorm Rgba16Snorm Rgba16Uint Rgba16Sint Rgba16Float
    Rg16Unorm Rg16Snorm Rg16Uint Rg16Sint Rg16Float R16Unorm R16Snorm R16Uint R16Sint R16Float
    Rgba32Uint Rgba32Sint Rgba32Float Rg32Uint Rg32Sint Rg32Float R32Uint R32Sint R32Float
    Rgb10a2Unorm Rgb10a2Uint Rg11b10Ufloat R64Uint
}

namesakes! {
    VERTEX_FORMATS: VertexFormat = VertexFormat;
    Float32 Float32x2 Float32x3 Float32x4 Uint32 Uint32x2 Uint32x3 Uint32x4
    Sint32 Sint32x2 Sint32x3 Sint32x4 Float64 Float64x2 Float64x3 Float64x4
    Uint8 Uint8x2 Uint8x4 Sint8 Sint8x2 Sint8x4 Unorm8 Unorm8x2 Unorm8x4 Snorm8 Snorm8x2 Snorm8x4
    Uint16 Uint16x2 Uint16x4 Sint16 Sint16x2 Sint16x4 Float16 Float16x2 Float16x4
    Unorm16 Unorm16x2 Unorm16x4 Snorm16 Snorm16x2 Snorm16x4 Unorm8x4Bgra Unorm10_10_10_2
    #[cfg(not(feature = "wgpu-30"))] Snorm10_10_10_2
}

namesakes!(STEP_MODES: VertexStepMode = VertexStepMode; Vertex Instance);
namesakes!(DIMENSIONS: TextureViewDimension = ViewDimension; D1 D2 D2Array D3 Cube CubeArray);
namesakes!(SAMPLER_TYPES: SamplerBindingType = SamplerType; Filtering NonFiltering Comparison);

const BUFFER_TYPES: Dictionary<BufferBindingType, BufferType> = Dictionary(&[
    (BufferBindingType::Uniform, BufferType::Uniform),
    (BufferBindingType::Storage { read_only: false }, BufferType::Storage),
    (BufferBindingType::Storage { read_only: true }, BufferType::ReadOnlyStorage),
]);

const SAMPLE_TYPES: Dictionary<TextureSampleType, SampleType> = Dictionary(&[
    (TextureSampleType::Float { filterable: true }, SampleType::Float),
    (TextureSampleType::Float { filterable: false }, SampleType::UnfilterableFloat),
    (TextureSampleType::Depth, SampleType::Depth),
    (TextureSampleType::Sint, SampleType::Sint),
    (TextureSampleType::Uint, SampleType::Uint),
]);

const ACCESSES: Dictionary<StorageTextureAccess, Access> = Dictionary(&[
    (StorageTextureAccess::ReadOnly, Access::Read),
    (StorageTextureAccess::WriteOnly, Access::Write),
    (StorageTextureAccess::ReadWrite, Access::ReadWrite),
    (StorageTextureAccess::Atomic, Access::Atomic),
]);

const STAGES: [(ShaderStages, Stage); 5] = [
    (ShaderStages::VERTEX, Stage::Vertex),
    (ShaderStages::FRAGMENT, Stage::Fragment),
    (ShaderStages::COMPUTE, Stage::Compute),
    (ShaderStages::TASK, Stage::Task),
    (ShaderStages::MESH, Stage::Mesh),
];

pub fn describe_layout(layout: &Layout) -> Option<PipelineLayout> {
    let mut described = PipelineLayout::default();
    described.immediate_size = layout.immediate_size;
    for (at, entry) in layout.entries() {
        let stages = STAGES.iter().filter(|pair| entry.visibility.contains(pair.0));
        let mut ours = LayoutEntry::new(stages.map(|pair| pair.1), describe_binding(entry.ty)?);
        ours.count = entry.count.map(NonZero::get);
        described.entries.insert(at, ours);
    }
    Some(described)
}

pub fn to_layout(described: &PipelineLayout, most_groups: u32) -> Option<Layout> {
    let last = described.entries.keys().last().map(|at| at.group);
    if last >= Some(most_groups) {
        return None;
    }
    let mut groups = vec![Vec::new(); last.map_or(0, |last| last as usize + 1)];
    for (at, entry) in &described.entries {
        let stages = STAGES.iter().filter(|pair| entry.visibility.contains(&pair.1));
        groups[at.group as usize].push(wgpu::BindGroupLayoutEntry {
            binding: at.binding,
            visibility: stages.fold(ShaderStages::NONE, |all, pair| all | pair.0),
            ty: to_binding(entry.ty)?,
            count: entry.count.and_then(NonZero::new),
        });
    }
    let groups = groups.into_iter().map(Into::into).collect();
    Some(Layout { groups, immediate_size: described.immediate_size })
}

fn describe_binding(ty: wgpu::BindingType) -> Option<BindingType> {
    use wgpu::BindingType::*;
    Some(match ty {
        Buffer { ty, min_binding_size, has_dynamic_offset: _ } => BindingType::Buffer {
            buffer_type: BUFFER_TYPES.ours(ty)?,
            min_binding_size: min_binding_size.map_or(0, NonZero::get),
        },
        Sampler(ty) => BindingType::Sampler(SAMPLER_TYPES.ours(ty)?),
        Texture { sample_type, view_dimension, multisampled } => BindingType::Texture {
            sample_type: SAMPLE_TYPES.ours(sample_type)?,
            view_dimension: DIMENSIONS.ours(view_dimension)?,
            multisampled,
        },
        StorageTexture { access, format, view_dimension } => BindingType::StorageTexture {
            access: ACCESSES.ours(access)?,
            format: TEXEL_FORMATS.ours(format)?,
            view_dimension: DIMENSIONS.ours(view_dimension)?,
        },
        AccelerationStructure { vertex_return } => {
            BindingType::AccelerationStructure { vertex_return }
        }
        ExternalTexture => BindingType::ExternalTexture,
    })
}

fn to_binding(ty: BindingType) -> Option<wgpu::BindingType> {
    use wgpu::BindingType::*;
    Some(match ty {
        BindingType::Buffer { buffer_type, min_binding_size } => Buffer {
            ty: BUFFER_TYPES.theirs(buffer_type)?,
            has_dynamic_offset: false,
            min_binding_size: NonZero::new(min_binding_size),
        },
        BindingType::Sampler(ty) => Sampler(SAMPLER_TYPES.theirs(ty)?),
        BindingType::Texture { sample_type, view_dimension, multisampled } => Texture {
            sample_type: SAMPLE_TYPES.theirs(sample_type)?,
            view_dimension: DIMENSIONS.theirs(view_dimension)?,
            multisampled,
        },
        BindingType::StorageTexture { access, format, view_dimension } => StorageTexture {
            access: ACCESSES.theirs(access)?,
            format: TEXEL_FORMATS.theirs(format)?,
            view_dimension: DIMENSIONS.theirs(view_dimension)?,
        },
        BindingType::AccelerationStructure { vertex_return } => {
            AccelerationStructure { vertex_return }
        }
        BindingType::ExternalTexture => ExternalTexture,
        _ => return None,
    })
}

pub fn describe_state(state: &RenderState, pipeline: &mut Pipeline) -> Option<()> {
    pipeline.vertex_buffers = keeping_holes(state.buffers, describe_buffer)?;
    pipeline.targets = keeping_holes(state.targets, describe_target)?;
    pipeline.topology = match state.topology {
        PrimitiveTopology::PointList => Topology::Points,
        PrimitiveTopology::LineList | PrimitiveTopology::LineStrip => Topology::Lines,
        PrimitiveTopology::TriangleList | PrimitiveTopology::TriangleStrip => Topology::Triangles,
    };
    pipeline.has_depth = state.depth_stencil.is_some_and(|it| it.format.has_depth_aspect());
    pipeline.alpha_to_coverage = state.multisample.alpha_to_coverage_enabled;
    Some(())
}

fn keeping_holes<T, U>(
    items: &[Option<T>],
    describe: fn(&T) -> Option<U>,
) -> Option<Vec<Option<U>>> {
    items.iter().map(|item| item.as_ref().map_or(Some(None), |it| describe(it).map(Some))).collect()
}

fn describe_buffer(buffer: &wgpu::VertexBufferLayout) -> Option<VertexBufferLayout> {
    let describe = |attribute: &wgpu::VertexAttribute| {
        Some(VertexAttribute {
            format: VERTEX_FORMATS.ours(attribute.format)?,
            offset: attribute.offset.try_into().ok()?,
            shader_location: attribute.shader_location,
        })
    };
    Some(VertexBufferLayout {
        array_stride: buffer.array_stride.try_into().ok()?,
        step_mode: STEP_MODES.ours(buffer.step_mode)?,
        attributes: buffer.attributes.iter().map(describe).collect::<Option<_>>()?,
    })
}

fn describe_target(state: &wgpu::ColorTargetState) -> Option<ColorTarget> {
    use BlendFactor::*;
    let wgpu::BlendState { color, alpha } = state.blend.unwrap_or(wgpu::BlendState::REPLACE);
    let factors = [color.src_factor, color.dst_factor, alpha.src_factor, alpha.dst_factor];
    let by_alpha = [SrcAlpha, OneMinusSrcAlpha, SrcAlphaSaturated, Src1Alpha, OneMinusSrc1Alpha];
    let by_second = [Src1, OneMinusSrc1, Src1Alpha, OneMinusSrc1Alpha];

    let mut target = ColorTarget::new(TEXEL_FORMATS.ours(state.format.remove_srgb_suffix())?);
    target.is_written = !state.write_mask.is_empty();
    target.blends_by_alpha = factors[..2].iter().any(|factor| by_alpha.contains(factor));
    target.blends_second_source = factors.iter().any(|factor| by_second.contains(factor));
    Some(target)
}
