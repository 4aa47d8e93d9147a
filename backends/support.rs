//! Which extensions each target can express. Any other is refused before anything lowers it.

use crate::ast::{ExtendedFeature, Shader};
use crate::diagnostics::{ErrorCode, Problem};
use crate::options::Target;

/// What a message calls the target, and what it has. A backend refuses by itself what only some of
/// its versions lack.
fn support(target: Target) -> (&'static str, &'static [ExtendedFeature]) {
    match target {
        #[cfg(feature = "spirv")]
        Target::Spirv | Target::SpirvAssembly => ("SPIR-V", strum::VariantArray::VARIANTS),

        #[cfg(feature = "msl")]
        Target::Msl => ("MSL", super::msl::EXTENDED_FEATURES),

        #[cfg(feature = "hlsl")]
        Target::Hlsl => ("HLSL", super::hlsl::EXTENDED_FEATURES),

        #[cfg(feature = "dxil")]
        Target::Dxil | Target::DxilAssembly => ("DXIL", super::dxil::EXTENDED_FEATURES),

        #[cfg(feature = "glsl")]
        Target::Glsl => ("GLSL", super::glsl::EXTENDED_FEATURES),
    }
}

pub(crate) fn refuse_unsupported(shader: &Shader, target: Target) -> Result<(), Problem> {
    let (language, features) = support(target);
    let lacked = shader.extended_uses().into_iter().find(|(it, _)| !features.contains(it));
    lacked.map_or(Ok(()), |(feature, span)| {
        let message = format!("{language} output cannot have {}", feature.noun());
        Err(Problem::error(ErrorCode::UnsupportedByTarget, span, message))
    })
}
