//! The capabilities and extensions that a module declares, and the code that needs each.

use spirv::{Capability, Op, Word};

use crate::backends::Needs;
use crate::backends::spirv::binary::Section;
use crate::base::Span;
use crate::diagnostics::{ErrorCode, Problem};
use crate::options::{Device, SpirvVersion};

const NON_SEMANTIC: &str = "SPV_KHR_non_semantic_info";

#[derive(Default)]
pub struct SpirvRequirements {
    /// Each with the first place that needs it.
    capabilities: Vec<(Capability, Span)>,
    /// The first place that has an instruction which drivers may ignore.
    pub non_semantic: Option<Span>,
    /// The place that is being printed.
    pub span: Span,
}

impl SpirvRequirements {
    pub fn add(&mut self, capability: Capability, span: Span) {
        if self.capabilities.iter().all(|&(known, _)| known != capability) {
            self.capabilities.push((capability, span));
        }
    }

    /// Declares them all, unless the version or the device lacks one.
    pub fn declare(
        &self,
        preamble: &mut Section,
        version: SpirvVersion,
        device: &Device,
    ) -> Result<Needs, Problem> {
        let mut needs = Needs::default();
        needs.capabilities.push("Shader".to_owned());
        preamble.emit(Op::Capability, [Capability::Shader as Word]);
        let mut extensions = Vec::new();
        for &(capability, span) in &self.capabilities {
            let span = (span != Span::default()).then_some(span);
            if let Some((feature, oldest)) = first_version(capability)
                && version < oldest
            {
                let message = format!("SPIR-V {version} has no {feature}");
                return Err(Problem::error(ErrorCode::UnsupportedByTarget, span, message).help(
                    format!("choose version {oldest} or later, or give `--spirv-version auto`"),
                ));
            }
            needs.add_capability(device, &format!("{capability:?}"), span)?;
            preamble.emit(Op::Capability, [capability as Word]);
            if let Some(extension) = extension(capability, version)
                && !extensions.contains(&extension)
            {
                needs.add_extension(device, extension, span)?;
                extensions.push(extension);
            }
        }
        if let Some(span) = self.non_semantic.filter(|_| version < SpirvVersion::V1_6) {
            needs.add_extension(device, NON_SEMANTIC, span)?;
            extensions.push(NON_SEMANTIC);
        }
        extensions.iter().for_each(|name| preamble.emit_text(Op::Extension, &[], name, &[]));
        Ok(needs)
    }
}

/// For a capability that no extension brings to older versions: what it gives, and since when.
fn first_version(capability: Capability) -> Option<(&'static str, SpirvVersion)> {
    use Capability::*;

    match capability {
        _ if (GroupNonUniform..=GroupNonUniformQuad).contains(&capability) => {
            Some(("subgroup operations", SpirvVersion::V1_3))
        }
        CooperativeMatrixKHR => Some(("subgroup matrices", SpirvVersion::V1_3)),
        MeshShadingEXT => Some(("task or mesh shaders", SpirvVersion::V1_4)),
        _ => None,
    }
}

/// The extension that brings a capability to a version that lacks it.
fn extension(capability: Capability, version: SpirvVersion) -> Option<&'static str> {
    use Capability::*;
    use SpirvVersion::*;

    let (name, core_from) = match capability {
        StorageBuffer16BitAccess | UniformAndStorageBuffer16BitAccess | StoragePushConstant16 => {
            ("SPV_KHR_16bit_storage", Some(V1_3))
        }
        DrawParameters => ("SPV_KHR_shader_draw_parameters", Some(V1_3)),
        MultiView => ("SPV_KHR_multiview", Some(V1_3)),
        ShaderNonUniform | RuntimeDescriptorArray | StorageTexelBufferArrayDynamicIndexing => {
            ("SPV_EXT_descriptor_indexing", Some(V1_5))
        }
        VulkanMemoryModel => ("SPV_KHR_vulkan_memory_model", Some(V1_5)),
        DemoteToHelperInvocation => ("SPV_EXT_demote_to_helper_invocation", Some(V1_6)),
        DotProduct => ("SPV_KHR_integer_dot_product", Some(V1_6)),
        AtomicFloat32AddEXT => ("SPV_EXT_shader_atomic_float_add", None),
        CooperativeMatrixKHR => ("SPV_KHR_cooperative_matrix", None),
        FragmentBarycentricKHR => ("SPV_KHR_fragment_shader_barycentric", None),
        MeshShadingEXT => ("SPV_EXT_mesh_shader", None),
        RayQueryKHR => ("SPV_KHR_ray_query", None),
        RayQueryPositionFetchKHR => ("SPV_KHR_ray_tracing_position_fetch", None),
        Int64ImageEXT => ("SPV_EXT_shader_image_int64", None),
        _ => return None,
    };
    core_from.is_none_or(|core| version < core).then_some(name)
}
