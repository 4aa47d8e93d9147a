//! What wgpu 31 cannot run as passthrough GLSL (wgpu-hal's `gles/device.rs`).

use super::features;
use super::transform::CombinedSamplers;
use crate::ast::Shader;
use crate::backends::passthrough::refusal;
use crate::backends::text::Usage;
use crate::base::Slots;
use crate::diagnostics::Problem;
use crate::options::GlslVersion;
use crate::types::{BuiltinValue, Sampling};

/// The variables have their slots, and still their own names.
pub fn check_support(
    shader: &Shader,
    usage: &Usage,
    version: GlslVersion,
    slots: &Slots,
    samplers: &CombinedSamplers,
) -> Result<(), Problem> {
    for &id in &usage.globals {
        let global = &shader.globals[id];
        let declared = shader.globals[samplers.texture_of(id)].name;
        let span = declared.span().or(shader.entry_points[0].name.span());
        if global.io.builtin == Some(BuiltinValue::ClipDistances) {
            let reason = "wgpu enables no clip distance for a passthrough shader";
            return Err(refusal(span, "`clip_distances` in GLSL", reason));
        }
        if global.io.sampling == Some(Sampling::First) {
            let reason = "wgpu leaves OpenGL to take the last vertex";
            return Err(refusal(span, "`@interpolate(flat, first)` in GLSL", reason)
                .help("write `@interpolate(flat, either)`"));
        }
        let Some((resource, slot)) = global.resource().zip(global.slot) else { continue };
        if slots.get(&resource).is_some_and(|&own| own != slot) {
            let reason = "wgpu binds a texture to one unit, with one state";
            return Err(refusal(span, "a texture with two samplers in GLSL", reason)
                .help("declare the texture once for each sampler, and once more to load a depth"));
        }
        if slot.index != 0 && !version.has(&features::BINDINGS) {
            let what = format!("a resource at slot {} in GLSL {version}", slot.index);
            let reason =
                "this version cannot fix a slot, and wgpu sets none for a passthrough shader";
            return Err(refusal(span, &what, reason).help("choose 310es, 420 or a later version"));
        }
    }
    Ok(())
}
