//! What Direct3D needs of a shader, whatever language it is written in.
//!
//! A backend runs these stages in the order of this file. Between them it may put transforms of its
//! own, each where the shader is still in the form that it reads.

use super::ShaderModel;
use super::transform::*;
use crate::ast::{Program, Shader};
use crate::base::{BinaryOp, Extension};
use crate::builtins::Builtin;
use crate::diagnostics::Problem;
use crate::options::{Options, Preset};
use crate::transform::toolkit::Term;
use crate::transform::*;
use crate::types::AddressSpace;

static RULES: TargetNeeds = TargetNeeds {
    polyfills: {
        use Builtin::*;
        &[
            Acosh,
            Asinh,
            Atanh,
            CountLeadingZeros,
            CountTrailingZeros,
            Distance,
            Dot4I8Packed,
            Dot4U8Packed,
            ExtractBits,
            FwidthCoarse,
            FwidthFine,
            InsertBits,
            Length,
            Pack2x16snorm,
            Pack2x16unorm,
            Pack4x8snorm,
            Pack4x8unorm,
            Pack4xI8,
            Pack4xI8Clamp,
            Pack4xU8,
            Pack4xU8Clamp,
            Unpack2x16snorm,
            Unpack2x16unorm,
            Unpack4x8snorm,
            Unpack4x8unorm,
            Unpack4xI8,
            Unpack4xU8,
        ]
    },
    expand_float_remainder: true,
    ..TargetNeeds::PLAIN
};

/// Orders effects, guards what may go wrong, and leaves no pointer parameter that is not a copy.
/// Buffers, stage inputs and builtins stay as WGSL has them.
pub fn open(
    shader: &mut Shader,
    options: &Options,
    lacks_compound_form: impl Fn(Term, BinaryOp, Term) -> bool,
) -> Result<(), Problem> {
    let is_for_fxc = options.hlsl.shader_model.is_for_fxc();
    run_opening_passes(shader, &RULES, lacks_compound_form, &options.safety)?;
    shader.apply(if is_for_fxc { demote_called_discard } else { demote_discard })?;
    shader.try_apply(lower_buffer_views)?;
    shader.try_apply(|shader| specialize_pointer_parameters(shader, &unpassable(is_for_fxc)))?;
    shader.try_apply(specialize_on_binding_arrays)
}

/// An `inout` parameter is a copy, which will do only for memory that no one else sees. Copying
/// it back into a part of a variable may be a store that FXC cannot make.
fn unpassable(is_for_fxc: bool) -> Unpassable {
    use AddressSpace::*;
    Unpassable {
        spaces: &[Workgroup, TaskPayload, Uniform, Storage, Immediate],
        parts_of: if is_for_fxc { &[Function, Private] } else { &[] },
    }
}

/// Reaches buffers by offset, and zeroes workgroup memory.
pub fn lower_memory(
    shader: &mut Shader,
    program: &Program,
    options: &Options,
    queries: SizeQueries,
) -> Result<HostValues, Problem> {
    let host_values = shader.try_apply(|shader| declare_host_values(shader, program, options))?;
    shader.try_apply(|shader| lower_buffers(shader, &host_values, queries))?;
    if options.safety.workgroup_init {
        shader.apply(|shader| zero_workgroup_memory(shader, Atomics::Integers))?;
    }
    Ok(host_values)
}

/// Leaves only stage inputs and outputs that have a semantic.
pub fn lower_interface(
    shader: &mut Shader,
    options: &Options,
    host_values: &HostValues,
) -> Result<(), Problem> {
    shader.apply(|shader| declare_stage_io(shader, host_values))?;
    if options.preset == Some(Preset::Wgpu) {
        shader.apply(overlay_helper_block)?;
    }
    Ok(())
}

/// Leaves of 64-bit values only the little that Direct3D can do with them.
pub fn lower_wide_scalars(shader: &mut Shader) -> Result<(), Problem> {
    if shader.extensions.contains(Extension::Float64) {
        shader.apply(polyfill_doubles)?;
    }
    shader.apply(split_wide_bitcasts)
}

/// Says how each resource is found, once [`select_intrinsics`](select_intrinsics::select_intrinsics)
/// has run with the backend's rules.
pub fn lower_handles(
    shader: &mut Shader,
    options: &Options,
    host_values: &HostValues,
) -> Result<(), Problem> {
    // Model 5.0 has no mark, and only indices that FXC folds.
    if options.hlsl.shader_model >= ShaderModel::V5_1 {
        shader.apply(|shader| mark_non_uniform_indices(shader, marked_index))?;
    }
    if options.hlsl.sampler_heap {
        shader.apply(|shader| take_samplers_from_heap(shader, host_values))?;
    }
    Ok(())
}
