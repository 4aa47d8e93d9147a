//! The versions of all targets as one type, for a translation that chooses its own.

use std::fmt;
use std::str::FromStr;

use strum::VariantNames;

use super::{Options, Target};

/// A version of some target. It displays as that version does, such as `6.2` or `310es`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TargetVersion {
    /// Of SPIR-V.
    #[cfg(feature = "spirv")]
    Spirv(super::SpirvVersion),
    /// Of MSL.
    #[cfg(feature = "msl")]
    Msl(super::MslVersion),
    /// Of HLSL and DXIL.
    #[cfg(feature = "hlsl")]
    Direct3d(super::ShaderModel),
    /// Of GLSL.
    #[cfg(feature = "glsl")]
    Glsl(super::GlslVersion),
}

impl TargetVersion {
    /// What `auto` chooses among, for [`Options::auto_versions`]: each target's versions from the
    /// oldest on. GLSL ES comes before desktop GLSL. Shader models start at 6.0, since the older
    /// ones are for another compiler.
    ///
    /// ```
    /// use wgslc::{Module, Options, ShaderModel, Target, TargetVersion};
    ///
    /// let source = "enable f16; @fragment fn main(@location(0) a: f16) -> @location(0) f16 { return a * a; }";
    /// let mut options = Options::default();
    /// options.auto_versions = TargetVersion::auto();
    /// let output = Module::new("a.wgsl", source)?.compile(Target::Hlsl, &options)?;
    /// assert_eq!(output.version, Some(TargetVersion::Direct3d(ShaderModel::V6_2)));
    /// # Ok::<(), wgslc::Diagnostics>(())
    /// ```
    pub fn auto() -> Vec<Self> {
        fn all<T: VariantNames + FromStr>() -> impl Iterator<Item = T> {
            T::VARIANTS.iter().flat_map(|name| name.parse())
        }
        let mut versions = Vec::new();
        #[cfg(feature = "spirv")]
        versions.extend(all().map(Self::Spirv));
        #[cfg(feature = "msl")]
        versions.extend(all().map(Self::Msl));
        #[cfg(feature = "hlsl")]
        versions
            .extend(all().filter(|it: &super::ShaderModel| !it.is_for_fxc()).map(Self::Direct3d));
        #[cfg(feature = "glsl")]
        versions.extend(all().map(Self::Glsl));
        versions
    }

    /// Whether `target` has this version.
    pub fn is_of(self, target: Target) -> bool {
        match target {
            #[cfg(feature = "spirv")]
            Target::Spirv | Target::SpirvAssembly => matches!(self, Self::Spirv(_)),
            #[cfg(feature = "msl")]
            Target::Msl => matches!(self, Self::Msl(_)),
            #[cfg(feature = "hlsl")]
            Target::Hlsl => matches!(self, Self::Direct3d(_)),
            #[cfg(feature = "dxil")]
            Target::Dxil | Target::DxilAssembly => matches!(self, Self::Direct3d(_)),
            #[cfg(feature = "glsl")]
            Target::Glsl => matches!(self, Self::Glsl(_)),
        }
    }

    /// Whether both are versions of one target.
    pub(crate) fn is_akin_to(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }
}

impl Options {
    /// Makes this the version of its target, and leaves that no other to choose.
    pub fn set_version(&mut self, version: TargetVersion) {
        self.auto_versions.retain(|other| !other.is_akin_to(version));
        match version {
            #[cfg(feature = "spirv")]
            TargetVersion::Spirv(version) => self.spirv.version = version,
            #[cfg(feature = "msl")]
            TargetVersion::Msl(version) => self.msl.version = version,
            #[cfg(feature = "hlsl")]
            TargetVersion::Direct3d(model) => self.hlsl.shader_model = model,
            #[cfg(feature = "glsl")]
            TargetVersion::Glsl(version) => self.glsl.version = version,
        }
    }
}

impl fmt::Display for TargetVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            #[cfg(feature = "spirv")]
            Self::Spirv(version) => version.fmt(f),
            #[cfg(feature = "msl")]
            Self::Msl(version) => version.fmt(f),
            #[cfg(feature = "hlsl")]
            Self::Direct3d(model) => model.fmt(f),
            #[cfg(feature = "glsl")]
            Self::Glsl(version) => version.fmt(f),
        }
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for TargetVersion {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
