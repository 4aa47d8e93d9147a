//! The Metal Shading Language. `docs/hosts/msl.md` says what a host must provide for it.

mod builtins;
mod intrinsics;
mod layout;
mod print;
mod reserved;
pub mod slots;
mod support;
mod transform;
mod wgpu;

use self::layout::MetalLayout;
use self::slots::MemberIds;
pub(super) use self::support::EXTENDED_FEATURES;
use self::support::check_support;
use self::transform::*;
use super::text::shape_loops;
use super::{Code, Output};
use crate::ast::{Program, Shader};
use crate::base::{Extension, Slots};
use crate::builtins::Builtin;
use crate::diagnostics::Problem;
use crate::options::{Options, Preset};
use crate::transform::*;

pub fn compile(
    program: &Program,
    mut shader: Shader,
    options: &Options,
) -> Result<Output, Problem> {
    check_support(&shader, options.msl.version)?;
    if options.preset == Some(Preset::Wgpu) {
        wgpu::check_support(&shader, &options.msl)?;
    }
    let lowered = lower(&mut shader, program, options)?;
    let (text, mut entry_points) = print::print(&shader, &lowered, options.msl.version);
    for (index, (entry, slots)) in entry_points.iter_mut().zip(lowered.slots).enumerate() {
        let length = threadgroup_length(&lowered.layout, &lowered.arguments[index]);
        entry.threadgroup_length =
            length.filter(|_| !declares_threadgroup(entry.stage, &options.msl));
        entry.slots = slots;
        for group in lowered.groups.get(index).into_iter().flatten() {
            entry.host_values.extend(group.host_values());
        }
        lowered.lengths.host_values(index).for_each(|length| entry.host_values.push(length));
    }
    Output::new(Code::Text(text), entry_points, &shader.budget)
}

/// What lowering decided that the AST has no place for.
struct MetalDecisions {
    layout: MetalLayout,
    /// By entry point.
    slots: Vec<Slots>,
    /// By entry point.
    arguments: Vec<EntryArguments>,
    /// By entry point, if groups are argument buffers.
    groups: Vec<Vec<GroupBuffer>>,
    lengths: ArrayLengths,
}

static RULES: TargetNeeds = TargetNeeds {
    polyfills: {
        use Builtin::*;
        &[
            Degrees,
            Distance,
            Dot,
            Dot4I8Packed,
            Dot4U8Packed,
            FirstLeadingBit,
            FirstTrailingBit,
            Length,
            Pack4xI8,
            Pack4xI8Clamp,
            Pack4xU8,
            Pack4xU8Clamp,
            Radians,
            Sign,
            Unpack4xI8,
            Unpack4xU8,
        ]
    },
    unknown_zero: Some(UNKNOWN_ZERO),
    ..TargetNeeds::PLAIN
};

fn lower(
    shader: &mut Shader,
    program: &Program,
    options: &Options,
) -> Result<MetalDecisions, Problem> {
    let safety = &options.safety;
    run_opening_passes(shader, &RULES, lacks_compound_form, safety)?;
    shader.apply(demote_leaky_discard)?;
    shader.try_apply(lower_buffer_views)?;
    shader.try_apply(|shader| access_atomically(shader, options.msl.version))?;
    shader.apply(preserve_padding)?;
    shader.try_apply(|shader| specialize_on_arguments(shader, is_runtime_sized_pointer))?;
    if safety.workgroup_init {
        shader.apply(|shader| zero_workgroup_memory(shader, Atomics::Opaque))?;
    }
    shader.apply(flatten_else_if)?;
    shader.apply(remove_continue_in_switch)?;
    shader.apply(hide_returns_in_switches)?;
    shader.apply(provide_unknown_zero)?;
    shader.apply(mask_ballots)?;
    shader.apply(declare_stage_io)?;
    shader.apply(write_through_meshes)?;
    shader.apply(use_intersection_queries)?;
    shader.apply(fill_zero_matrices)?;
    shader.apply(pack_threadgroup_struct)?;
    let layout = MetalLayout::of(shader);
    shader.try_apply(|shader| access_packed_vectors(shader, &layout))?;
    shader.apply(pin_collective_conditions)?;
    let mut lengths = shader.apply(lower_builtins)?;
    shader.apply(use_argument_buffers)?;
    let mut groups = Vec::new();
    if options.msl.argument_buffers {
        let ids = MemberIds::new(program, options);
        groups = shader.try_apply(|shader| declare_group_buffers(shader, &ids, &options.msl))?;
    }
    let mut slots = assign_slots(shader, program, options, &self::slots::SLOT_RULES)?;
    for (slots, groups) in slots.iter_mut().zip(&groups) {
        slots.extend(groups.iter().flat_map(GroupBuffer::slots));
    }
    lengths.place_sizes(shader, &slots, &options.msl);
    let mut arguments =
        shader.apply(|shader| pass_globals_as_parameters(shader, &lengths, &slots))?;
    if options.msl.argument_buffers {
        shader.apply(|shader| open_group_buffers(shader, &mut arguments, &groups))?;
    }
    if options.msl.threadgroup_in_kernel || shader.extensions.contains(Extension::WgpuMeshShader) {
        shader.apply(|shader| take_payloads_as_const(shader, &arguments))?;
        shader.apply(|shader| {
            declare_threadgroup_in_kernel(shader, &mut arguments, &layout, &options.msl)
        })?;
    }
    shader.apply(shape_loops)?;
    Ok(MetalDecisions { layout, slots, arguments, groups, lengths })
}
