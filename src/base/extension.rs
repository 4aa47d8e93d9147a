//! WGSL's extensions.

use strum::{EnumString, IntoStaticStr, VariantArray};

/// An enable-extension, which a shader turns on with `enable`, or a language extension, which it
/// may document with `requires`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Extension {
    /// `enable f16`: the 16-bit float type.
    F16,
    /// `enable clip_distances`: the builtin of that name.
    ClipDistances,
    /// `enable dual_source_blending`: `@blend_src`.
    DualSourceBlending,
    /// `enable subgroups`: subgroup and quad builtins.
    Subgroups,
    /// `enable primitive_index`: the builtin of that name.
    PrimitiveIndex,
    /// `enable subgroup_size_control`: `@subgroup_size`.
    SubgroupSizeControl,
    /// `enable atomic_vec2u_min_max`: 64-bit `atomicStoreMin` and `atomicStoreMax`.
    #[strum(serialize = "atomic_vec2u_min_max")]
    AtomicVec2uMinMax,
    /// `enable wgpu_binding_array`: `binding_array`, which is not standard WGSL.
    WgpuBindingArray,
    /// `i64`, `u64` and their atomics, which are not standard WGSL. Only the host turns it on.
    Int64,
    /// `f64`, which is not standard WGSL. Only the host turns it on.
    Float64,
    /// Atomics on storage textures and the `r64uint` format, which are not standard WGSL. Only the
    /// host turns it on.
    TextureAtomics,
    /// `enable wgslc_saturated_cooperation`: `saturatedCooperation`, which is not standard WGSL.
    WgslcSaturatedCooperation,
    /// `enable draw_index`: the builtin of that name.
    DrawIndex,
    /// `enable view_instancing`: WebGPU's draft name for [`Self::Multiview`].
    ViewInstancing,
    /// `enable wgpu_int16`: `i16` and `u16`.
    WgpuInt16,
    /// `enable wgpu_per_vertex`: `@interpolate(per_vertex)`.
    WgpuPerVertex,
    /// `enable wgpu_debug_printf`: `debugPrintf`.
    WgpuDebugPrintf,
    /// `enable wgpu_ray_query`: ray queries and acceleration structures.
    WgpuRayQuery,
    /// `enable wgpu_ray_query_vertex_return`: the vertices of the triangle that a ray hits.
    WgpuRayQueryVertexReturn,
    /// `enable wgpu_mesh_shader`: the task and mesh stages.
    WgpuMeshShader,
    /// `enable wgpu_cooperative_matrix`: subgroup matrices in wgpu's spelling.
    WgpuCooperativeMatrix,
    /// `enable subgroup_matrix`: subgroup matrices, as WebGPU's draft has them.
    SubgroupMatrix,
    /// `enable chromium_experimental_subgroup_matrix`: the same, and their older loads and stores.
    ChromiumExperimentalSubgroupMatrix,
    /// `enable chromium_experimental_framebuffer_fetch`: `@color`.
    ChromiumExperimentalFramebufferFetch,
    /// `enable chromium_experimental_barycentric_coord`: the builtin `barycentric_coord`.
    ChromiumExperimentalBarycentricCoord,
    /// The builtin `view_index`. Only the host turns it on.
    Multiview,
    /// `@early_depth_test`. Only the host turns it on.
    EarlyDepthTest,
    /// The builtins `barycentric` and `barycentric_no_perspective`. Only the host turns it on.
    Barycentrics,
    /// `subgroupBarrier`. Only the host turns it on.
    SubgroupBarrier,
    /// Subgroup and quad builtins in vertex shaders. Only the host turns it on.
    SubgroupVertexStage,
    /// `atomic<f32>`. Only the host turns it on.
    Float32Atomics,
    /// `@coherent`. Only the host turns it on.
    CoherentBuffers,
    /// `@volatile`. Only the host turns it on.
    VolatileBuffers,
    /// `requires texel_buffers`: `texel_buffer`, a draft that is off unless it is asked for.
    TexelBuffers,
    /// `requires sized_binding_array`: `binding_array` with a count, a draft that is off unless it
    /// is asked for.
    SizedBindingArray,
    /// Storage textures that can be read, and `textureBarrier`.
    ReadonlyAndReadwriteStorageTextures,
    /// Dot products, packing and unpacking of four bytes in a `u32`.
    #[strum(serialize = "packed_4x8_integer_dot_product")]
    Packed4x8IntegerDotProduct,
    /// Pointer parameters into any address space, and to parts of variables.
    UnrestrictedPointerParameters,
    /// `p.member` and `p[i]` on a pointer.
    PointerCompositeAccess,
    /// Uniform buffers laid out like storage buffers.
    UniformBufferStandardLayout,
    /// The `subgroup_id` and `num_subgroups` builtins.
    SubgroupId,
    /// Subgroup builtins need uniformity only within a subgroup.
    SubgroupUniformity,
    /// `let` of a texture or a sampler.
    TextureAndSamplerLet,
    /// More texel formats.
    TextureFormatsTier1,
    /// The `global_invocation_index` and `workgroup_index` builtins.
    LinearIndexing,
    /// `var<immediate>`.
    ImmediateAddressSpace,
    /// `@builtin(frag_depth, less)` and `greater`.
    FragmentDepth,
    /// `buffer` types and their views.
    BufferView,
    /// Assignment to several components of a vector.
    SwizzleAssignment,
}

impl Extension {
    /// The name that WGSL gives it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it is off until a directive or the host turns it on.
    pub const fn needs_enable(self) -> bool {
        (self as u8) < Self::ReadonlyAndReadwriteStorageTextures as u8
    }

    /// The keyword of the directive that names it, unless only the host can turn it on.
    pub(crate) fn directive(self) -> Option<&'static str> {
        use Extension::*;
        match self {
            Int64 | Float64 | TextureAtomics | Multiview | EarlyDepthTest | Barycentrics
            | SubgroupBarrier | SubgroupVertexStage | Float32Atomics | CoherentBuffers
            | VolatileBuffers => None,
            TexelBuffers | SizedBindingArray => Some("requires"),
            _ => Some(if self.needs_enable() { "enable" } else { "requires" }),
        }
    }

    /// Whether only the host can turn it on.
    pub(crate) fn is_host_only(self) -> bool {
        self.directive().is_none()
    }

    /// The extension that comes on with it.
    pub(crate) fn implied(self) -> Option<Self> {
        Some(match self {
            Self::SubgroupSizeControl | Self::SubgroupMatrix => Self::Subgroups,
            Self::ChromiumExperimentalSubgroupMatrix => Self::SubgroupMatrix,
            Self::ViewInstancing => Self::Multiview,
            Self::WgpuRayQueryVertexReturn => Self::WgpuRayQuery,
            _ => return None,
        })
    }
}

/// A set of [`Extension`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extensions(u64);

impl Extensions {
    pub(crate) const NONE: Self = Self(0);

    /// Those that are on wherever they are allowed.
    pub(crate) const ON_BY_DEFAULT: Self =
        Self(u64::MAX << Extension::ReadonlyAndReadwriteStorageTextures as u8);

    /// Those that the specification does not have.
    pub(crate) const NONSTANDARD: Self =
        Self(u64::MAX << Extension::WgpuBindingArray as u8 & !Self::ON_BY_DEFAULT.0);

    /// Every extension that this version of the compiler knows.
    pub const fn all() -> Self {
        Self(u64::MAX >> (u64::BITS as usize - Extension::VARIANTS.len()))
    }

    /// Whether `extension` is in the set.
    pub fn contains(self, extension: Extension) -> bool {
        self.0 >> extension as u8 & 1 != 0
    }

    /// Adds `extension` to the set.
    pub fn insert(&mut self, extension: Extension) {
        self.0 |= 1 << extension as u8;
    }

    /// The extensions that both sets have.
    pub(crate) fn among(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// In either spelling.
    pub(crate) fn has_subgroup_matrices(self) -> bool {
        self.contains(Extension::SubgroupMatrix) || self.contains(Extension::WgpuCooperativeMatrix)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The extensions in the set.
    pub fn iter(self) -> impl Iterator<Item = Extension> {
        Extension::VARIANTS.iter().copied().filter(move |&extension| self.contains(extension))
    }
}

impl FromIterator<Extension> for Extensions {
    fn from_iter<I: IntoIterator<Item = Extension>>(extensions: I) -> Self {
        let mut set = Self::default();
        extensions.into_iter().for_each(|extension| set.insert(extension));
        set
    }
}
