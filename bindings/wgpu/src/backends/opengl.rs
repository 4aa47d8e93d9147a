//! OpenGL. wgpu numbers each kind of resource from 0 across all groups.
//!
//! It learns from naga which sampler goes with which texture, and where immediates go, so it sets
//! neither for a passthrough shader. A pipeline that needs them is left to wgpu.

use wgslc::{Options, OutputEntryPoint, Resource, Target};

use super::{Counter, GraphicsApi, StageSizes, is_storage_buffer, leading_version};
use crate::compile::StageRequest;
use crate::wgpu::{self, BindingType};

#[derive(Debug)]
pub struct OpenGl;

impl GraphicsApi for OpenGl {
    fn target(&self) -> Target {
        Target::Glsl
    }

    fn describe_device(
        &self,
        adapter: &wgpu::Adapter,
        _: &wgpu::Device,
        options: &mut Options,
    ) -> Result<(), String> {
        let flags = adapter.get_downlevel_capabilities().flags;
        if !flags.contains(wgpu::DownlevelFlags::BUFFER_BINDINGS_NOT_16_BYTE_ALIGNED) {
            return Err("the driver has WebGL's rules for the sizes of buffers".to_owned());
        }
        let text = adapter.get_info().driver_info;
        let version = glsl_version(&text).and_then(|name| name.parse().ok());
        options.glsl.version = version.ok_or(format!("wgslc has no GLSL for OpenGL `{text}`"))?;
        Ok(())
    }

    fn describe_stage(&self, request: &StageRequest, options: &mut Options) {
        let [mut samplers, mut textures, mut images, mut uniform, mut storage] =
            <[Counter; 5]>::default();
        for (at, entry) in request.layout.entries() {
            let slots = match entry.ty {
                BindingType::Sampler(_) => &mut samplers,
                BindingType::Texture { .. } => &mut textures,
                BindingType::StorageTexture { .. } => &mut images,
                ty if is_storage_buffer(ty) => &mut storage,
                BindingType::Buffer { .. } => &mut uniform,
                BindingType::AccelerationStructure { .. } | BindingType::ExternalTexture => {
                    continue;
                }
            };
            options.bindings.insert(at, slots.take(entry.count.map_or(1, u32::from)));
        }
    }

    fn bind(
        &self,
        request: &StageRequest,
        _: &Options,
        entry: &OutputEntryPoint,
    ) -> Result<StageSizes, String> {
        let mut textures = entry.glsl.iter().flat_map(|interface| &interface.textures);
        if textures.any(|texture| texture.sampler.is_some()) {
            return Err("on OpenGL, wgpu binds no sampler for a passthrough shader".to_owned());
        }
        if entry.slots.contains_key(&Resource::Immediates) {
            return Err("on OpenGL, wgpu sets no immediates for a passthrough shader".to_owned());
        }
        if request.is_multiview {
            return Err("on OpenGL, a passthrough shader cannot have several views".to_owned());
        }
        Ok(StageSizes::new())
    }
}

/// The version of GLSL for a `GL_VERSION`. It must be wgpu's own, which ends at 4.50, since wgpu
/// links a fragment shader of its own to a pipeline that has none.
fn glsl_version(text: &str) -> Option<String> {
    let embedded = text.strip_prefix("OpenGL ES ");
    let [major, minor] = leading_version(embedded.unwrap_or(text))?.min([4, 5]);
    Some(format!("{major}{minor}0{}", if embedded.is_some() { "es" } else { "" }))
}

#[test]
fn versions_are_read() {
    assert_eq!(glsl_version("4.6 (Core Profile) Mesa 26.2.0").unwrap(), "450");
    assert_eq!(glsl_version("3.3.0 NVIDIA 550.54").unwrap(), "330");
    assert_eq!(glsl_version("OpenGL ES 3.2 V@0615.0").unwrap(), "320es");
    assert_eq!(glsl_version("WebGL 2.0"), None);
}
