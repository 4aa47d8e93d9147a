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

    /// Whether it is off until an `enable` directive or the host turns it on.
    pub fn needs_enable(self) -> bool {
        self as u8 <= Self::WgslcSaturatedCooperation as u8
    }

    /// Whether only the host can turn it on.
    pub(crate) fn is_host_only(self) -> bool {
        matches!(self, Self::Int64 | Self::Float64 | Self::TextureAtomics)
    }
}

/// A set of [`Extension`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extensions(u64);

impl Extensions {
    /// Every extension that this version of the compiler knows.
    pub fn all() -> Self {
        Extension::VARIANTS.iter().copied().collect()
    }

    /// Whether `extension` is in the set.
    pub fn contains(self, extension: Extension) -> bool {
        self.0 >> extension as u8 & 1 != 0
    }

    /// Adds `extension` to the set.
    pub fn insert(&mut self, extension: Extension) {
        self.0 |= 1 << extension as u8;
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
