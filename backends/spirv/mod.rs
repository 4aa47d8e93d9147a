//! SPIR-V for Vulkan. `docs/hosts/spirv.md` says what a host must provide for it.

mod assembly;
mod binary;
mod environment;
mod grammar;
mod intrinsics;
mod layout;
mod print;
mod reconvergence;
mod scalars;
mod shrink;
pub mod slots;
mod transform;
mod wgpu;

pub use assembly::disassemble;
pub use reconvergence::InvalidSpirv;

use self::environment::Environment;
use self::layout::TypeLayouts;
use self::transform::*;
use super::{Code, Output, OutputEntryPoint};
use crate::ast::{Program, Shader};
use crate::base::Extension;
use crate::budget::Budget;
use crate::builtins::Builtin;
use crate::diagnostics::Problem;
use crate::options::Workaround;
use crate::options::{MaximalReconvergence, Options, Preset};
use crate::transform::*;
use crate::types::{AddressSpace, BuiltinValue, Count, Interpolation, Stage, Type, Types};

/// Translates to a module, which `encode` puts in the layout that the host wants.
pub fn compile(
    program: &Program,
    mut shader: Shader,
    options: &Options,
    encode: fn(Vec<u32>, &Budget) -> Code,
) -> Result<Output, Problem> {
    let environment = Environment::new(&shader, options);
    let layouts = lower(&mut shader, options, environment)?;
    let slots = assign_slots(&mut shader, program, options, &self::slots::SLOT_RULES)?;
    let module = print::print(&shader, layouts, environment)?;
    let entry_points = shader.entry_points.iter().zip(slots).map(|(entry_point, slots)| {
        OutputEntryPoint::new(&shader, entry_point, shader.name_in_output(entry_point), slots)
    });
    let entry_points = entry_points.collect();
    let (budget, workarounds) = (std::mem::take(&mut shader.budget), shader.workarounds);
    // Joining the sections copies them, which is when the most memory is in use.
    drop(shader);
    let (mut words, mut needs) = module.finish(environment, &options.device)?;
    if options.simplify {
        words = shrink::shrink(words, workarounds, &budget)?;
    }
    if let Some(edit) = options.spirv.maximal_reconvergence {
        words = edit.apply(&words).expect("the printer writes a whole module");
        if edit == MaximalReconvergence::Add {
            needs.add_extension(&options.device, reconvergence::EXTENSION, None)?;
        }
    }
    Ok(Output { needs, ..Output::new(encode(words, &budget), entry_points, &budget)? })
}

/// Without variable pointers, an argument can only be a whole function or private variable.
const UNPASSABLE: Unpassable = {
    use AddressSpace::*;
    Unpassable {
        spaces: &[Workgroup, TaskPayload, Uniform, Storage, Immediate],
        parts_of: &[Function, Private],
    }
};

const POLYFILLS: &[Builtin] = {
    use Builtin::*;
    &[
        Dot4I8Packed,
        Dot4U8Packed,
        CountLeadingZeros,
        CountTrailingZeros,
        Dot,
        Pack4xI8,
        Pack4xI8Clamp,
        Pack4xU8,
        Pack4xU8Clamp,
        Saturate,
        Unpack4xI8,
        Unpack4xU8,
    ]
};

fn target_needs(environment: Environment) -> TargetNeeds {
    let polyfills = match POLYFILLS {
        [Builtin::Dot4I8Packed, Builtin::Dot4U8Packed, others @ ..]
            if environment.has_dot_products =>
        {
            others
        }
        all => all,
    };
    TargetNeeds { polyfills, ..TargetNeeds::PLAIN }
}

fn lower(
    shader: &mut Shader,
    options: &Options,
    environment: Environment,
) -> Result<TypeLayouts, Problem> {
    let (safety, version) = (&options.safety, environment.version);
    run_opening_passes(shader, &target_needs(environment), is_by_column, safety)?;
    if let Some(offset) = options.spirv.depth_range_offset {
        shader.try_apply(|shader| push_depth_range(shader, offset.into()))?;
    }
    if options.preset == Some(Preset::Wgpu) {
        wgpu::check_support(shader, &options.spirv)?;
        if shader.extensions.contains(Extension::F16) {
            shader.apply(wgpu::widen_subgroup_halves)?;
        }
    }
    if !environment.can_demote {
        shader.apply(demote_discard)?;
    }
    shader.try_apply(specialize_on_binding_arrays)?;
    shader.try_apply(specialize_on_atomic_textures)?;
    shader.try_apply(lower_buffer_views)?;
    shader.apply(preserve_padding)?;
    shader.try_apply(|shader| specialize_pointer_parameters(shader, &UNPASSABLE))?;
    shader.try_apply(lower_uniform_layouts)?;
    if environment.has_subgroup_matrices {
        shader.try_apply(lay_out_padded_tiles)?;
    }
    if safety.workgroup_init
        && options.spirv.native_workgroup_init
        // No driver zeroes a task shader's payload.
        && shader.entry_points.iter().all(|entry| entry.stage != Stage::Task)
        && !shader.works_around(Workaround::NativeWorkgroupInit)
    {
        shader.apply(initialize_workgroup_variables)?;
    } else if safety.workgroup_init {
        shader.apply(|shader| zero_workgroup_memory(shader, Atomics::Integers))?;
    }
    if environment.has_subgroup_matrices && shader.works_around(Workaround::UnalignedMatrices) {
        shader.try_apply(move_unaligned_matrices)?;
    }
    work_around_memory_faults(shader)?;
    shader.apply(flatten_else_if)?;
    shader.apply(merge_returns)?;
    if environment.has_meshes {
        shader.apply(lower_mesh_outputs)?;
    }
    if environment.has_color_inputs {
        shader.apply(|shader| {
            read_input_attachments(shader, options.spirv.multisampled_color_inputs)
        })?;
    }
    let clip_w_location = options.rasterization.clip_w_location;
    shader.apply(|shader| lower_stage_io(shader, varying_type, clip_w_location))?;
    shader.apply(index_values_in_memory)?;
    shader.apply(|shader| select_instructions(shader, environment))?;
    shader.apply(|shader| mark_non_uniform_indices(shader, intrinsics::non_uniform))?;
    shader.apply(copy_negative_lets)?;
    shader.apply(|shader| convert_layouts(shader, version))
}

/// The sample mask is an array of words.
fn varying_type(types: &mut Types, Varying { ty, io, .. }: Varying) -> Type {
    match io.builtin {
        Some(BuiltinValue::SampleMask) => types.array(ty, Count::Fixed(1)),
        _ if io.interpolation == Interpolation::PerVertex => {
            types.array(scalars::at_location(types.part(ty, 0)), Count::Fixed(3))
        }
        _ => scalars::at_location(ty),
    }
}
