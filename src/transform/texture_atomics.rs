//! Refuses texture atomics, for the targets whose backends do not write them.

use crate::ast::Shader;
use crate::diagnostics::{ErrorCode, Problem};

pub fn refuse_texture_atomics(shader: &Shader, target: &str) -> Result<(), Problem> {
    let Some(texture) = shader.atomic_texture() else { return Ok(()) };
    let message = format!("`atomic` and `r64uint` textures are not supported in {target}");
    Err(Problem::error(ErrorCode::UnsupportedByTarget, texture.name.span(), message)
        .help("use a storage buffer of atomics, or translate to SPIR-V or HLSL"))
}
