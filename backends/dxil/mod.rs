//! DXIL for Direct3D 12, in a signed container. `docs/hosts/dxil.md` says what a host gets.
//!
//! ```text
//! Shader ─ HLSL's lowering ─ translate ─▶ DxilProgram ─ encode ─ llvm ─▶ bitcode ─ container ─▶ bytes
//!                                                     └ listing ─▶ text
//! ```

mod container;
mod dead_stores;
mod encode;
mod flags;
mod listing;
mod llvm;
mod operations;
mod program;
mod requirements;
mod resources;
mod scalars;
mod signature;
#[cfg(test)]
mod tests;
mod translate;

use super::hlsl::{self, Conventions, HostValues, IntrinsicSelection, SizeQueries, direct3d};
use super::{Code, Output, OutputEntryPoint, only_entry_point};
use crate::ast::{ExtendedFeature, Program, Shader};
use crate::budget::Work;
use crate::diagnostics::{ErrorCode, Problem};
use crate::options::{Options, ShaderModel, Target};
use crate::transform::{merge_enclosed_returns, remove_continue_in_switch};

/// All of HLSL's, but for the mesh stages and subgroup matrices.
pub const EXTENDED_FEATURES: &[ExtendedFeature] = hlsl::EXTENDED_FEATURES.split_at(2).1;

pub fn compile(
    program: &Program,
    mut shader: Shader,
    options: &Options,
    target: Target,
) -> Result<Output, Problem> {
    only_entry_point(&shader, "a DXIL container")?;
    let minor_version = minor_version(options.hlsl.shader_model)?;
    hlsl::oldest_model(&shader, program.extensions, options.hlsl.shader_model)?;
    let host_values = lower(&mut shader, program, options)?;
    hlsl::check_limits(&shader)?;
    let slots = hlsl::assign_registers(&mut shader, program, options)?.swap_remove(0);

    let mut dxil = translate::translate(&shader, minor_version, Conventions::of(options))?;
    dead_stores::remove_dead_stores(&mut dxil);
    let flags = requirements::note_requirements(&mut dxil);
    let needs = flags.needs(minor_version, &options.device)?;
    let code = if target == Target::DxilAssembly {
        let text = listing::listing(&dxil, flags, &shader);
        shader.budget.spend(Work::Byte, text.len(), None);
        Code::Text(text)
    } else {
        Code::Bytes(container::assemble(&dxil, flags, &encode::bitcode(&dxil, flags)))
    };
    let entry = &shader.entry_points[0];
    let entry_point = OutputEntryPoint {
        host_values: host_values.describe(&shader, entry),
        ..OutputEntryPoint::new(&shader, entry, dxil.name, slots)
    };
    Ok(Output { needs, ..Output::new(code, vec![entry_point], &shader.budget)? })
}

fn lower(shader: &mut Shader, program: &Program, options: &Options) -> Result<HostValues, Problem> {
    direct3d::open(shader, options, |_, _, _| false)?;
    let host_values = direct3d::lower_memory(shader, program, options, SizeQueries::AtEachUse)?;
    // After these, each loop and each `switch` is left only by its end.
    shader.apply(merge_enclosed_returns)?;
    shader.apply(remove_continue_in_switch)?;
    direct3d::lower_interface(shader, options, &host_values)?;
    direct3d::lower_wide_scalars(shader)?;
    shader.apply(|shader| hlsl::select_intrinsics(shader, &mut IntrinsicSelection::default()))?;
    direct3d::lower_handles(shader, options, &host_values)?;
    Ok(host_values)
}

/// Models after 6.8 add nothing that WGSL needs, and take its containers.
fn minor_version(model: ShaderModel) -> Result<u32, Problem> {
    let minor = (model.min(ShaderModel::V6_8) as u32).checked_sub(ShaderModel::V6_0 as u32);
    minor.ok_or_else(|| {
        let message = format!("shader model {model} does not have DXIL");
        Problem::error(ErrorCode::UnsupportedByTarget, None, message)
            .help("choose shader model 6.0 or later")
    })
}
