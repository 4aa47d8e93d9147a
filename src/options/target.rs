//! The languages that a module can be translated to.

/// A language to translate to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Target {
    /// A binary SPIR-V module for Vulkan.
    #[cfg(feature = "spirv")]
    Spirv,
    /// The same module as text, in the form that `spirv-dis` prints and `spirv-as` reads.
    #[cfg(feature = "spirv")]
    SpirvAssembly,
    /// The Metal Shading Language.
    #[cfg(feature = "msl")]
    Msl,
    /// GLSL, which holds one entry point.
    #[cfg(feature = "glsl")]
    Glsl,
    /// HLSL for Direct3D.
    #[cfg(feature = "hlsl")]
    Hlsl,
    /// A signed DXIL container for Direct3D 12, which holds one entry point. It has HLSL's options.
    #[cfg(feature = "dxil")]
    Dxil,
    /// The same program as text, for people to read.
    #[cfg(feature = "dxil")]
    DxilAssembly,
}

impl Target {
    /// Whether points need a size from the shader, and other topologies do not mind one.
    pub(crate) fn always_takes_point_size(self) -> bool {
        match self {
            #[cfg(feature = "spirv")]
            Self::Spirv | Self::SpirvAssembly => true,
            #[cfg(feature = "glsl")]
            Self::Glsl => true,
            #[cfg(feature = "msl")]
            Self::Msl => false,
            #[cfg(feature = "hlsl")]
            Self::Hlsl => false,
            #[cfg(feature = "dxil")]
            Self::Dxil | Self::DxilAssembly => false,
        }
    }
}
