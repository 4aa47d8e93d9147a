//! HLSL for DXC and FXC. `docs/hosts/hlsl.md` says what a host must provide for it.

mod conventions;
mod dialect;
mod features;
mod intrinsics;
mod limits;
mod matrix_order;
mod print;
mod registers;
mod reserved;
mod semantics;
mod spelling;
mod transform;

use self::conventions::Conventions;
pub(super) use self::intrinsics::D3dOp;
use self::transform::*;
use super::text::shape_loops;
use super::{Code, Output, OutputEntryPoint};
use crate::ast::*;
use crate::base::Extension;
use crate::builtins::Builtin;
use crate::diagnostics::Problem;
use crate::options::{Options, Preset, ShaderModel};
use crate::transform::toolkit::Term;
use crate::transform::*;

pub fn compile(
    program: &Program,
    mut shader: Shader,
    options: &Options,
) -> Result<Output, Problem> {
    let model = options.hlsl.shader_model;
    let needed = features::oldest_model(&shader, program.extensions, model)?;
    let host_values = lower(&mut shader, program, options)?;
    limits::check(&shader)?;
    let slots = registers::assign_registers(&mut shader, program, options)?;
    let (text, names) = print::print(&shader, needed, Conventions::of(options));
    let entry_points =
        (shader.entry_points.iter().zip(names).zip(slots)).map(|((entry, name), slots)| {
            OutputEntryPoint {
                host_values: host_values.describe(&shader, entry),
                ..OutputEntryPoint::new(&shader, entry, &name, slots)
            }
        });
    Output::new(Code::Text(text), entry_points.collect(), &shader.budget)
}

static RULES: Rules = Rules {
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
    ..Rules::PLAIN
};

/// An `inout` parameter is a copy, which will do only for memory that no one else sees. Copying
/// it back into a part of a variable may be a store that FXC cannot make.
fn unpassable(is_for_fxc: bool) -> Unpassable {
    use AddressSpace::*;
    Unpassable {
        spaces: &[Workgroup, Uniform, Storage, Immediate],
        parts_of: if is_for_fxc { &[Function, Private] } else { &[] },
    }
}

fn lower(shader: &mut Shader, program: &Program, options: &Options) -> Result<HostValues, Problem> {
    let (safety, model) = (&options.safety, options.hlsl.shader_model);
    let is_for_fxc = model.is_for_fxc();
    let lacks_compound_form = |place: Term, op, value: Term| {
        // FXC takes `a | b` of booleans, but not `a |= b` (error X3020).
        is_for_fxc && place.ty.has(Scalar::Bool)
            || spelling::is_matrix_product(op, place.ty, value.ty)
    };
    run_opening_passes(shader, &RULES, lacks_compound_form, safety)?;
    shader.apply(if is_for_fxc { demote_called_discard } else { demote_discard })?;
    shader.try_apply(lower_buffer_views)?;
    shader.try_apply(|shader| specialize_pointer_parameters(shader, &unpassable(is_for_fxc)))?;
    shader.try_apply(specialize_on_binding_arrays)?;
    if is_for_fxc {
        let host = Conventions::of(options);
        fxc::check_gradient_inputs(shader, |access| host.is_unordered(access))?;
        shader.apply(merge_nested_returns)?;
        shader.apply(fxc::isolate_stores)?;
        shader.apply(fxc::load_settled_atomics_plainly)?;
    } else {
        shader.apply(dxc::keep_snapshots)?;
    }
    let host_values = declare_host_values(shader, program, options)?;
    shader.try_apply(|shader| lower_buffers(shader, &host_values))?;
    if safety.workgroup_init {
        shader.apply(|shader| zero_workgroup_memory(shader, Atomics::Integers))?;
    }
    shader.apply(flatten_else_if)?;
    shader.apply(remove_continue_in_switch)?;
    shader.apply(declare_stage_io)?;
    if options.preset == Some(Preset::Wgpu) {
        shader.apply(overlay_helper_block)?;
    }
    if shader.extensions.contains(Extension::Float64) {
        shader.apply(polyfill_doubles)?;
    }
    shader.apply(split_wide_bitcasts)?;
    if is_for_fxc {
        shader.apply(fxc::keep_call_results)?;
        shader.apply(fxc::guard_dead_code)?;
        shader.apply(fxc::avoid_unaddressable_stores)?;
        shader.apply(fxc::keep_gradient_loops)?;
    } else {
        shader.apply(|shader| dxc::keep_workgroup_stores(shader, safety.workgroup_init))?;
        shader.apply(dxc::hide_infinities)?;
        shader.apply(dxc::anchor_derivatives)?;
        shader.apply(dxc::assign_copied_variables)?;
    }
    shader.apply(select_intrinsics)?;
    // Model 5.0 has no mark, and only indices that FXC folds.
    if shader.extensions.contains(Extension::WgpuBindingArray) && model >= ShaderModel::V5_1 {
        shader.apply(mark_non_uniform_indices)?;
    }
    if options.hlsl.sampler_heap {
        shader.apply(|shader| take_samplers_from_heap(shader, &host_values))?;
    }
    shader.apply(shape_loops)?;
    if is_for_fxc {
        shader.apply(fxc::shield_bitcasts)?;
        shader.apply(fxc::truncate_by_rounding)?;
        shader.apply(fxc::remove_switches)?;
        shader.apply(flatten_else_if)?;
        shader.apply(fxc::return_in_first_branch)?;
        shader.apply(fxc::end_with_return)?;
    }
    Ok(host_values)
}
