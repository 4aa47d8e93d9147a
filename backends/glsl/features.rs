//! What each version of GLSL has, by itself or through extensions.

use crate::ast::ExtendedFeature;
use crate::options::GlslVersion;

/// Those that some version has.
pub const EXTENDED_FEATURES: &[ExtendedFeature] = {
    use ExtendedFeature::*;
    &[
        TexelBuffers,
        FramebufferFetch,
        Int16,
        ViewIndex,
        DrawIndex,
        EarlyDepthTest,
        Barycentrics,
        PerVertexInputs,
        SubgroupBarrier,
        VertexSubgroups,
        WideSubgroupOperands,
        Float32Atomics,
        WorkgroupInt64Atomics,
        CoherentBuffers,
        VolatileBuffers,
        Float64VertexInputs,
    ]
};

/// Something that not every version has.
pub struct GlslFeature {
    /// What messages call it.
    pub name: &'static str,
    pub es: Support,
    pub desktop: Support,
}

/// How the versions of one profile come by a feature.
#[derive(Clone, Copy)]
pub struct Support {
    /// The first version that has it without an extension.
    core: u32,
    /// The first version that has it at all.
    lowest: u32,
    extensions: &'static [&'static str],
}

const NEVER: u32 = u32::MAX;
const MISSING: Support = since(NEVER);

const fn since(version: u32) -> Support {
    Support { core: version, lowest: version, extensions: &[] }
}

const fn through(lowest: u32, extensions: &'static [&'static str]) -> Support {
    MISSING.or_through(lowest, extensions)
}

impl Support {
    const fn or_through(self, lowest: u32, extensions: &'static [&'static str]) -> Self {
        Self { lowest, extensions, ..self }
    }

    pub fn lowest(self) -> Option<u32> {
        (self.lowest != NEVER).then_some(self.lowest)
    }
}

impl GlslVersion {
    fn support(self, feature: &GlslFeature) -> Support {
        if self.is_es() { feature.es } else { feature.desktop }
    }

    /// Whether this version has `feature` without an extension.
    pub(super) fn has(self, feature: &GlslFeature) -> bool {
        self.number() >= self.support(feature).core
    }

    /// The extensions that this version needs for `feature`, or `None` if none will do.
    pub(super) fn extensions_for(self, feature: &GlslFeature) -> Option<&'static [&'static str]> {
        let Support { lowest, extensions, .. } = self.support(feature);
        (self.number() >= lowest).then_some(if self.has(feature) { &[] } else { extensions })
    }
}

/// Each row has a name for messages, then the support of ES and of desktop GLSL.
macro_rules! features {
    ($($feature:ident: $name:literal, $es:expr, $desktop:expr;)*) => {$(
        pub const $feature: GlslFeature = GlslFeature { name: $name, es: $es, desktop: $desktop };
    )*};
}

// What a shader that uses it cannot do without.
features! {
    COMPUTE: "compute shaders", since(310), since(430);
    STORAGE_BUFFERS: "storage buffers", since(310), since(430);
    NESTED_ARRAYS: "arrays of arrays", since(310), since(430);
    F16: "`f16`",
        through(310, &["GL_EXT_shader_explicit_arithmetic_types_float16"]),
        through(450, &["GL_AMD_gpu_shader_half_float"]);
    INT16: "`i16` and `u16`",
        through(310, &["GL_EXT_shader_explicit_arithmetic_types_int16"]),
        through(450, &["GL_AMD_gpu_shader_int16"]);
    F64: "`f64`", MISSING, since(400);
    // The extension needs only 4.00, but glslang has its functions from 4.50.
    INT64: "`i64` and `u64`", MISSING, through(450, &["GL_ARB_gpu_shader_int64"]);
    WIDE_ATOMICS: "64-bit atomics",
        MISSING,
        through(450, &["GL_ARB_gpu_shader_int64", "GL_NV_shader_atomic_int64"]);

    STORAGE_TEXTURES: "storage textures",
        since(310),
        since(430).or_through(420, &["GL_ARB_shader_image_size"]);
    DESKTOP_FORMATS: "storage textures of this format", MISSING, since(420);
    READ_WRITE_FORMATS: "`read_write` storage textures of this format", MISSING, since(420);
    TEXTURE_ATOMICS: "texture atomics",
        since(320).or_through(310, &["GL_OES_shader_image_atomic"]),
        since(420);
    WIDE_TEXELS: "`r64uint` textures",
        MISSING,
        through(450, &["GL_ARB_gpu_shader_int64", "GL_EXT_shader_image_int64"]);
    TEXEL_BUFFERS: "texel buffers",
        since(320).or_through(310, &["GL_EXT_texture_buffer"]),
        since(420);
    MULTISAMPLED_TEXTURES: "multisampled textures", since(310), since(330);
    CUBE_ARRAYS: "cube array textures",
        since(320).or_through(310, &["GL_EXT_texture_cube_map_array"]),
        since(400);
    GATHER: "texture gathers", since(310), since(400);
    SHADOW_LEVEL: "`textureSampleCompareLevel` of a cube array in a fragment shader",
        through(320, &["GL_EXT_texture_shadow_lod"]),
        through(400, &["GL_EXT_texture_shadow_lod"]);

    CLIP_DISTANCES: "`clip_distances`", through(300, &["GL_EXT_clip_cull_distance"]), since(330);
    WEBGL_CLIP_DISTANCES: "`clip_distances`", through(300, &["GL_ANGLE_clip_cull_distance"]), MISSING;
    DUAL_SOURCE: "dual-source blending", through(300, &["GL_EXT_blend_func_extended"]), since(330);
    LINEAR_INTERPOLATION: "`linear` interpolation",
        through(300, &["GL_NV_shader_noperspective_interpolation"]),
        since(330);
    PRIMITIVE_INDEX: "`primitive_index`",
        since(320).or_through(310, &["GL_EXT_geometry_shader"]),
        since(330);
    SAMPLE_INTERPOLATION: "`sample` interpolation",
        since(320).or_through(300, &["GL_OES_shader_multisample_interpolation"]),
        since(400);
    SAMPLE_VARIABLES: "`sample_index` and `sample_mask`",
        since(320).or_through(310, &["GL_OES_sample_variables"]),
        since(400);

    MULTIVIEW: "several views",
        through(300, &["GL_OVR_multiview2"]),
        through(330, &["GL_OVR_multiview2"]);
    // The extension needs only 3.30, but glslang has its variable from 4.40.
    DRAW_INDEX: "`draw_index`",
        MISSING,
        since(460).or_through(440, &["GL_ARB_shader_draw_parameters"]);
    WEBGL_DRAW_INDEX: "`draw_index`", through(300, &["GL_ANGLE_multi_draw"]), MISSING;
    EARLY_TESTS: "`@early_depth_test(force)`", since(310), since(420);
    BARYCENTRICS: "barycentric coordinates and per-vertex inputs",
        through(320, &["GL_EXT_fragment_shader_barycentric"]),
        through(450, &["GL_EXT_fragment_shader_barycentric"]);
    FRAMEBUFFER_FETCH: "`@color` inputs",
        through(300, &["GL_EXT_shader_framebuffer_fetch"]),
        through(330, &["GL_EXT_shader_framebuffer_fetch"]);
    F64_ATTRIBUTES: "vertex inputs of `f64`", MISSING, since(410);
    FRAGMENT_FLOAT_SUMS: "adding to an `atomic<f32>` in a fragment shader", since(310), since(450);

    // This is glslang's limit, and far past that of any device.
    HUGE_LOCATIONS: "a `@location` above 4094", MISSING, MISSING;

    FIXED_SUBGROUP_SIZE: "`@subgroup_size`", MISSING, MISSING;
    SUBGROUP_INT64: "subgroup operations on `i64` and `u64`",
        MISSING,
        through(450, &["GL_EXT_shader_subgroup_extended_types_int64"]);
    SUBGROUP_F16: "subgroup operations on `f16`",
        through(310, &["GL_EXT_shader_subgroup_extended_types_float16"]),
        through(450, &["GL_EXT_shader_subgroup_extended_types_float16"]);
}

pub const SUBGROUP_ARITHMETIC: GlslFeature = subgroups(&["GL_KHR_shader_subgroup_arithmetic"]);
pub const SUBGROUP_BALLOT: GlslFeature = subgroups(&["GL_KHR_shader_subgroup_ballot"]);
pub const SUBGROUP_BASICS: GlslFeature = subgroups(&["GL_KHR_shader_subgroup_basic"]);
pub const SUBGROUP_QUADS: GlslFeature = subgroups(&["GL_KHR_shader_subgroup_quad"]);
pub const SUBGROUP_SHIFTS: GlslFeature = subgroups(&["GL_KHR_shader_subgroup_shuffle_relative"]);
pub const SUBGROUP_SHUFFLES: GlslFeature = subgroups(&["GL_KHR_shader_subgroup_shuffle"]);
pub const SUBGROUP_VOTES: GlslFeature = subgroups(&["GL_KHR_shader_subgroup_vote"]);

const fn subgroups(extensions: &'static [&'static str]) -> GlslFeature {
    GlslFeature {
        name: "subgroups",
        es: through(310, extensions),
        desktop: through(430, extensions),
    }
}

// What the output uses where it can, and otherwise does without.
features! {
    BASE_INSTANCE: "`gl_BaseInstance`", MISSING, since(460);
    BINDINGS: "`layout(binding)`", since(310), since(420);
    CONSERVATIVE_DEPTH: "`depth_less` and `depth_greater`", MISSING, since(420);
    DERIVATIVE_CONTROL: "coarse and fine derivatives", MISSING, since(450);
    EXPONENT_FUNCTIONS: "`frexp` and `ldexp`", since(310), since(400);
    INTEGER_MIX: "`mix` of integers and booleans", since(310), since(450);
    LEVEL_QUERY: "`textureQueryLevels`", MISSING, since(430);
    ONE_DIMENSION: "1D textures", MISSING, since(330);
    PAIR_PACKING: "`packHalf2x16` and its kin", since(300), since(420);
    SAMPLE_QUERY: "`textureSamples`", MISSING, since(450);
    SHADOW_ARRAY_OFFSET: "`textureOffset` of `sampler2DArrayShadow`", MISSING, since(440);
    VARYING_LOCATIONS: "`layout(location)` between stages", since(310), since(410);
}
