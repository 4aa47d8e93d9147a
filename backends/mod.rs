//! The backends. Each lowers a shader with its own list of transforms, then prints it.

#[cfg(feature = "dxil")]
mod dxil;
#[cfg(feature = "glsl")]
pub mod glsl;
#[cfg(feature = "hlsl")]
pub mod hlsl;
#[cfg(feature = "msl")]
pub mod msl;
mod needs;
mod output;
mod passthrough;
#[cfg(feature = "spirv")]
pub mod spirv;
#[cfg(any(feature = "dxil", feature = "spirv"))]
#[cfg_attr(not(all(feature = "dxil", feature = "spirv")), allow(dead_code))]
mod ssa;
mod support;
#[cfg(any(feature = "glsl", feature = "hlsl", feature = "msl"))]
mod text;
#[cfg(feature = "wgsl")]
pub mod wgsl;

pub use needs::Needs;
pub use output::{Code, Output, OutputEntryPoint};
pub(crate) use support::refuse_unsupported;

use crate::ast::{EntryPoint, GlobalId, Program, Shader};
use crate::base::Binding;
use crate::diagnostics::{ErrorCode, Problem};
use crate::options::{Options, Preset, Target};
use crate::specialize::{refuse_kept_overrides, specialization_constants};
use crate::transform::choose_workarounds;
use crate::types::Count;

/// Translates `shader`, which is `program` specialised with the same `options`.
pub(crate) fn compile(
    program: &Program,
    mut shader: Shader,
    target: Target,
    options: &Options,
) -> Result<Output, Problem> {
    if options.preset == Some(Preset::Wgpu) {
        passthrough::refuse_kept_overrides(&shader)?;
    }
    let kept_overrides = specialization_constants(program, &shader);
    let counts = binding_counts(&shader);
    shader.workarounds = choose_workarounds(&shader, target, options);
    shader.robustness = options.robustness(target);
    let (features, offers) = (shader.needed_features, shader.robustness);
    let mut output = dispatch(program, shader, target, options)?;
    (output.needs.features, output.needs.offers) = (features, offers);
    for (entry_point, binding, count) in counts {
        output.entry_points[entry_point].binding_counts.insert(binding, count);
    }
    Ok(Output { kept_overrides, ..output })
}

/// The binding arrays of each entry point, read before a backend lowers them to something else.
fn binding_counts(shader: &Shader) -> Vec<(usize, Binding, u32)> {
    let entry_points = shader.entry_points.iter().enumerate();
    let uses = entry_points.flat_map(|(at, entry)| entry.globals.iter().map(move |&id| (at, id)));
    let count = |(at, id): (usize, GlobalId)| {
        let global = &shader.globals[id];
        let Some(Count::Fixed(count)) = shader.types.bound(global.ty).1 else { return None };
        Some((at, global.binding?, count))
    };
    uses.filter_map(count).collect()
}

/// `holder` is what a message calls the output.
fn only_entry_point<'a>(shader: &'a Shader, holder: &str) -> Result<&'a EntryPoint, Problem> {
    if let [only] = &shader.entry_points[..] {
        return Ok(only);
    }
    let message = format!("{holder} holds one entry point, but the module has several");
    Err(Problem::error(ErrorCode::UnsupportedByTarget, None, message)
        .help("choose an entry point, and translate each on its own"))
}

fn dispatch(
    program: &Program,
    shader: Shader,
    target: Target,
    options: &Options,
) -> Result<Output, Problem> {
    match target {
        #[cfg(feature = "glsl")]
        Target::Glsl => {
            refuse_kept_overrides(&shader, "GLSL")?;
            glsl::compile(program, shader, options)
        }
        #[cfg(feature = "msl")]
        Target::Msl => msl::compile(program, shader, options),
        #[cfg(feature = "hlsl")]
        Target::Hlsl => {
            refuse_kept_overrides(&shader, "HLSL")?;
            hlsl::compile(program, shader, options)
        }
        #[cfg(feature = "dxil")]
        Target::Dxil | Target::DxilAssembly => {
            refuse_kept_overrides(&shader, "DXIL")?;
            dxil::compile(program, shader, options, target)
        }
        #[cfg(feature = "spirv")]
        Target::Spirv => spirv::compile(program, shader, options, |words, _| Code::Words(words)),
        #[cfg(feature = "spirv")]
        Target::SpirvAssembly => spirv::compile(program, shader, options, |words, budget| {
            Code::Text(spirv::disassemble(&words, budget))
        }),
    }
}
