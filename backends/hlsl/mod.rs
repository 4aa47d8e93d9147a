//! HLSL for DXC and FXC. `docs/hosts/hlsl.md` says what a host must provide for it.

mod conventions;
mod dialect;
pub(super) mod direct3d;
mod features;
mod intrinsics;
mod limits;
mod matrix_order;
mod print;
mod ray_queries;
mod registers;
mod reserved;
mod semantics;
pub mod slots;
mod spelling;
mod transform;

pub(super) use self::conventions::Conventions;
pub(super) use self::features::{EXTENDED_FEATURES, oldest_model};
pub(super) use self::intrinsics::D3dOp;
pub(super) use self::limits::{check as check_limits, check_varying_registers};
pub(super) use self::registers::assign_registers;
pub(super) use self::semantics::semantic;
pub(super) use self::transform::select_intrinsics::{IntrinsicSelection, select_intrinsics};
pub(super) use self::transform::{HostValues, SizeQueries};
use self::transform::{
    declare_mesh_interface, dxc, fit_to_text, fxc, hold_matrices_in_words, hold_payloads_in_words,
    select_matrix_methods,
};
use super::text::shape_loops;
use super::{Code, Output};
use crate::ast::{Program, Shader};
use crate::diagnostics::Problem;
use crate::options::{Options, ShaderModel};
use crate::transform::{fill_zero_matrices, flatten_else_if, remove_continue_in_switch};
use crate::types::{Scalar, Type};

pub fn compile(
    program: &Program,
    mut shader: Shader,
    options: &Options,
) -> Result<Output, Problem> {
    let model = options.hlsl.shader_model;
    let needed = oldest_model(&shader, program.extensions, model)?;
    let host_values = lower(&mut shader, program, options)?;
    check_limits(&shader)?;
    let slots = assign_registers(&mut shader, program, options)?;
    let (text, mut entry_points) = print::print(&shader, needed, Conventions::of(options));
    for ((described, entry), slots) in entry_points.iter_mut().zip(&shader.entry_points).zip(slots)
    {
        (described.slots, described.host_values) = (slots, host_values.describe(&shader, entry));
    }
    let mut output = Output::new(Code::Text(text), entry_points, &shader.budget)?;
    output.needs.shader_model = Some(<&str>::from(needed).to_owned());
    Ok(output)
}

/// Direct3D's stages, and between them what HLSL's text and its two compilers need.
fn lower(shader: &mut Shader, program: &Program, options: &Options) -> Result<HostValues, Problem> {
    let is_for_fxc = options.hlsl.shader_model.is_for_fxc();
    direct3d::open(shader, options, |place, op, value| {
        // FXC takes `a | b` of booleans, but not `a |= b` (error X3020).
        is_for_fxc && place.ty.has(Scalar::Bool) || Type::is_matrix_product(op, place.ty, value.ty)
    })?;
    shader.try_apply(hold_matrices_in_words)?;
    shader.try_apply(hold_payloads_in_words)?;
    match is_for_fxc {
        true => fxc::before_memory(shader, Conventions::of(options))?,
        false => dxc::before_memory(shader)?,
    }
    let host_values = direct3d::lower_memory(shader, program, options, SizeQueries::Once)?;
    shader.apply(flatten_else_if)?;
    shader.apply(remove_continue_in_switch)?;
    direct3d::lower_interface(shader, options, &host_values)?;
    direct3d::lower_wide_scalars(shader)?;
    match is_for_fxc {
        true => fxc::before_intrinsics(shader)?,
        false => dxc::before_intrinsics(shader, &options.safety)?,
    }
    shader.apply(fill_zero_matrices)?;
    shader.apply(select_matrix_methods)?;
    shader.apply(fit_to_text)?;
    shader.apply(declare_mesh_interface)?;
    direct3d::lower_handles(shader, options, &host_values)?;
    shader.apply(shape_loops)?;
    if is_for_fxc {
        fxc::before_printing(shader)?;
    }
    Ok(host_values)
}
