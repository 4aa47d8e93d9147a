//! What the `wgpu` preset refuses on every target.
//!
//! wgpu 31 sets up part of a pipeline from what naga tells it about the shader, and leaves that
//! part out for a passthrough shader. Each backend's `wgpu.rs` has what its API then lacks.

use crate::ast::Shader;
use crate::base::Span;
use crate::diagnostics::{ErrorCode, Problem};

/// The error for a shader that uses `what`, which wgpu would run wrongly for this `reason`.
pub fn refusal(span: Option<Span>, what: &str, reason: &'static str) -> Problem {
    let message = format!("the `wgpu` preset does not support {what}");
    Problem::error(ErrorCode::UnsupportedByTarget, span, message).note(reason)
}

pub fn refuse_kept_overrides(shader: &Shader) -> Result<(), Problem> {
    let Some(kept) = shader.kept_overrides.first() else { return Ok(()) };
    let reason = "wgpu gives a passthrough shader none of the pipeline's constants";
    Err(refusal(kept.name.span(), "kept overrides", reason)
        .help("give the values with `--override`, and leave out `--keep-overrides`"))
}
