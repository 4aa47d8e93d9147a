//! The names and slots by which an OpenGL host binds a shader's resources.

use super::GlslDecisions;
use crate::ast::{GlobalId, Shader};
use crate::base::{Binding, Resource};
use crate::types::{AddressSpace, TextureClass};

/// What a GLSL shader declares for the host to bind.
///
/// ES 3.10, 4.20 and later versions fix each slot with `layout(binding)`. With earlier ones the
/// host looks up each name, and sets its slot with `glUniformBlockBinding` or `glUniform1i`.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct GlslInterface {
    /// The `uniform` blocks, with their uniform buffer binding points.
    pub uniform_blocks: Vec<GlslResource>,
    /// The `buffer` blocks, with their shader storage binding points.
    pub storage_blocks: Vec<GlslResource>,
    /// The uniforms of sampler type, with their texture units. A texture has one for each sampler
    /// that it is used with.
    pub textures: Vec<GlslResource>,
    /// The uniforms of image type, with their image units.
    pub images: Vec<GlslResource>,
    /// The textures whose number of levels or samples the helper block holds, a `u32` each from
    /// offset 20. Empty if there is no helper block.
    pub counted_textures: Vec<Binding>,
    /// The plain uniform that holds immediate data, if the options ask for one and it is read.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub immediates: Option<GlslImmediates>,
    /// The name of the `uint` that holds the first instance, if the options ask for one and it is
    /// read.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub first_instance: Option<String>,
}

/// Immediate data as a plain uniform: an array of `uvec4`, which `glUniform4uiv` fills with the
/// data's bytes in WGSL's layout.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct GlslImmediates {
    /// The name that OpenGL knows the array by.
    pub name: String,
    /// How many elements of 16 bytes it has.
    pub count: u32,
}

/// A block or a uniform of a [`GlslInterface`].
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct GlslResource {
    /// The name that OpenGL knows it by.
    pub name: String,
    /// What to bind.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub resource: Resource,
    /// The sampler to bind to a texture's unit. Without one, any state that does not compare will do.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub sampler: Option<Binding>,
    /// Its binding point or unit.
    pub slot: u32,
}

impl GlslInterface {
    /// Lists the variable `id`, whose block or uniform is called `name`.
    pub(super) fn add(
        &mut self,
        shader: &Shader,
        lowered: &GlslDecisions,
        id: GlobalId,
        name: String,
    ) {
        let global = &shader.globals[id];
        let Some((resource, slot)) = global.resource().zip(global.slot) else {
            if lowered.immediates == Some(id) {
                let count = shader.types.part_count(global.ty);
                self.immediates = Some(GlslImmediates { name, count });
            } else if lowered.first_instance == Some(id) {
                self.first_instance = Some(name);
            }
            return;
        };
        let list = match shader.types.as_texture(global.ty).map(|texture| texture.class) {
            Some(TextureClass::Storage(..)) => &mut self.images,
            Some(_) => &mut self.textures,
            None if global.space == AddressSpace::Storage => &mut self.storage_blocks,
            None => &mut self.uniform_blocks,
        };
        let sampler = lowered.samplers.sampler_of(id).map(|sampler| sampler.binding);
        list.push(GlslResource { name, resource, sampler, slot: slot.index });
    }
}
