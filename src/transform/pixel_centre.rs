//! Moves a fragment's position to the centre of its pixel, where WGSL has it.
//!
//! ```wgsl
//! let depth = position.z;
//! // becomes
//! let centre = floor(position.xy) + 0.5;
//! let to_centre = centre - position.xy;
//! let depth = /* `position.z`, moved along its derivatives by `to_centre` */;
//! ```
//!
//! When a shader runs for each sample, Vulkan and OpenGL give the sample's place instead
//! (crbug.com/445242488). Depth and `w` are linear on the screen, so their derivatives carry them
//! back. A position that is at the centre already stays as it is.
//!
//! Vulkan promises the sample's place only for x and y, and lavapipe has `w` at the centre all the
//! same. So `w` moves only if the host spares a location, where the vertex shader passes its own.

use super::toolkit::Term;
use super::{Signature, Varying};
use crate::ast::Shader;
use crate::builtins::Builtin;
use crate::diagnostics::{ErrorCode, Problem};
use crate::types::{BuiltinValue, Io, Sampling, Stage, Type};

/// Whether this input makes a fragment shader run for each sample.
pub fn is_per_sample(input: &Varying) -> bool {
    input.io.builtin == Some(BuiltinValue::SampleIndex)
        || input.io.sampling == Some(Sampling::Sample)
}

/// The varying that carries the vertex shader's `w` to each sample.
pub fn clip_w_varying(location: u32) -> Varying {
    let io = Io { location: Some(location), sampling: Some(Sampling::Sample), ..Io::default() };
    Varying { name: "clip_w".into(), ty: Type::F32, io }
}

/// Refuses a location for [`clip_w_varying`] that the shader passes something else in.
pub fn check_clip_w_location(shader: &Shader, location: u32) -> Result<(), Problem> {
    for (index, entry_point) in shader.entry_points.iter().enumerate() {
        let varyings = match entry_point.stage {
            Stage::Vertex => Signature::of(shader, index).outputs,
            Stage::Fragment => Signature::of(shader, index).inputs,
            Stage::Mesh => (entry_point.mesh.iter().flat_map(|it| [it.vertex, it.primitive]))
                .flat_map(|ty| shader.types.members(ty))
                .map(|it| Varying { name: it.name, ty: it.ty, io: it.io })
                .collect(),
            Stage::Compute | Stage::Task => continue,
        };
        if varyings.iter().any(|varying| varying.io.location == Some(location)) {
            let name = shader.names.text(entry_point.name);
            let message = format!("location {location} cannot carry `w`, as `{name}` uses it");
            return Err(Problem::error(ErrorCode::BindingConflict, None, message));
        }
    }
    Ok(())
}

/// It takes derivatives, so it must run as the entry point starts.
pub fn at_pixel_centre<'b>(position: Term<'b>, clip_w: Option<Term<'b>>) -> Term<'b> {
    let sample = position.pin("sample_position");
    let xy = || sample.swizzle(&[0, 1]);
    let centre = (xy().apply(Builtin::Floor) + 0.5).pin("centre");
    let way = (centre - xy()).pin("to_centre");
    let moved = |value: Term<'b>| {
        let step = |derivative, axis| value.apply(derivative) * way.part(axis);
        value + (step(Builtin::Dpdx, 0) + step(Builtin::Dpdy, 1))
    };
    let depth = moved(sample.part(2).pin("sample_depth"));
    let w = clip_w.map_or_else(|| sample.part(3), |w| moved((w.like(1) / w).pin("sample_w")));
    position.b.construct(position.ty, &[centre, depth, w])
}
