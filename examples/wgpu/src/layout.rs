//! Bind group layouts from reflection, as the `wgpu` preset expects them: an entry for every
//! resource that the module declares, visible to the stages that use it.

use wgpu::{
    BindingType, BufferBindingType, SamplerBindingType, ShaderStages, StorageTextureAccess,
    TextureSampleType, TextureViewDimension,
};
use wgslc::Stage;
use wgslc::reflect::{Reflection, ResourceInfo, ResourceKind};

use crate::Result;

pub fn entries(reflection: &Reflection, group: u32) -> Result<Vec<wgpu::BindGroupLayoutEntry>> {
    let entry = |resource: &ResourceInfo| {
        Ok(wgpu::BindGroupLayoutEntry {
            binding: resource.binding,
            visibility: visibility(reflection, resource),
            ty: binding_type(reflection, resource)?,
            count: resource.count.and_then(|count| count.try_into().ok()),
        })
    };
    reflection.resources.iter().filter(|resource| resource.group == group).map(entry).collect()
}

fn visibility(reflection: &Reflection, resource: &ResourceInfo) -> ShaderStages {
    let users =
        reflection.entry_points.iter().filter(|entry| entry.resources.contains(&resource.name));
    let stages = users.map(|entry| match entry.stage {
        Stage::Vertex => ShaderStages::VERTEX,
        Stage::Fragment => ShaderStages::FRAGMENT,
        Stage::Compute => ShaderStages::COMPUTE,
        _ => ShaderStages::NONE,
    });
    stages.fold(ShaderStages::empty(), |all, stage| all | stage)
}

fn binding_type(reflection: &Reflection, resource: &ResourceInfo) -> Result<BindingType> {
    let mut samplings = reflection.entry_points.iter().flat_map(|entry| &entry.samplings);
    Ok(match resource.kind {
        ResourceKind::Buffer { buffer_type, min_binding_size, .. } => BindingType::Buffer {
            ty: match buffer_type {
                "uniform" => BufferBindingType::Uniform,
                _ => BufferBindingType::Storage { read_only: buffer_type == "read-only-storage" },
            },
            has_dynamic_offset: false,
            min_binding_size: wgpu::BufferSize::new(min_binding_size.into()),
        },
        ResourceKind::Texture { view_dimension, sample_type, multisampled, .. } => {
            BindingType::Texture {
                sample_type: match sample_type {
                    "sint" => TextureSampleType::Sint,
                    "uint" => TextureSampleType::Uint,
                    "depth" => TextureSampleType::Depth,
                    _ => TextureSampleType::Float {
                        filterable: samplings.any(|pair| pair.texture == resource.name),
                    },
                },
                view_dimension: dimension(view_dimension),
                multisampled,
            }
        }
        ResourceKind::StorageTexture { view_dimension, format: "rgba8unorm", access, .. } => {
            BindingType::StorageTexture {
                access: match access {
                    "read-only" => StorageTextureAccess::ReadOnly,
                    "write-only" => StorageTextureAccess::WriteOnly,
                    _ => StorageTextureAccess::ReadWrite,
                },
                format: wgpu::TextureFormat::Rgba8Unorm,
                view_dimension: dimension(view_dimension),
            }
        }
        ResourceKind::Sampler { comparison: true, .. } => {
            BindingType::Sampler(SamplerBindingType::Comparison)
        }
        ResourceKind::Sampler { .. } => BindingType::Sampler(SamplerBindingType::Filtering),
        _ => return Err(format!("this example cannot bind `{}`", resource.name).into()),
    })
}

fn dimension(word: &str) -> TextureViewDimension {
    match word {
        "1d" => TextureViewDimension::D1,
        "2d" => TextureViewDimension::D2,
        "2d-array" => TextureViewDimension::D2Array,
        "3d" => TextureViewDimension::D3,
        "cube" => TextureViewDimension::Cube,
        _ => TextureViewDimension::CubeArray,
    }
}
