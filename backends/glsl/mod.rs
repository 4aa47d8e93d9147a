//! GLSL for OpenGL, OpenGL ES and WebGL 2. `docs/hosts/glsl.md` says what a host must provide.

mod features;
mod interface;
mod intrinsics;
mod layout;
mod polyfills;
mod print;
mod requirements;
mod reserved;
pub mod slots;
mod spelling;
mod texture_units;
mod transform;
mod webgl_limits;
mod wgpu;

pub(super) use features::EXTENDED_FEATURES;
pub use interface::{GlslImmediates, GlslInterface, GlslResource};

use self::layout::BlockLayout;
use self::requirements::Requirements;
use self::texture_units::assign_texture_units;
use self::transform::*;
use super::text::{Usage, shape_loops};
use super::{Code, Output, OutputEntryPoint, only_entry_point};
use crate::ast::{Global, GlobalId, Program, Shader};
use crate::base::Resource;
use crate::diagnostics::Problem;
use crate::options::{GlslOptions, GlslVersion, Options, Preset};
use crate::transform::*;
use crate::types::{AddressSpace, BuiltinValue, Stage};

pub fn compile(
    program: &Program,
    mut shader: Shader,
    options: &Options,
) -> Result<Output, Problem> {
    let mut requirements = Requirements::new(options.glsl.version);
    requirements.add_stage(only_entry_point(&shader, "a GLSL shader")?);
    requirements.check_extended_types(&shader)?;
    let helper_block = HelperBlock::counting_textures(program);
    let lowered = lower(&mut shader, options, &helper_block, &mut requirements)?;
    let usage = Usage::of(&shader);
    requirements.add_declarations(&shader, &usage);
    let needs = requirements.finish(&options.device)?;
    if options.glsl.version == GlslVersion::Es300 {
        webgl_limits::check(&shader, &usage, &lowered.layout)?;
    }

    let rules = self::slots::rules(&options.glsl);
    let slots = assign_slots(&mut shader, program, options, &rules)?.swap_remove(0);
    assign_texture_units(&mut shader, program, options, &lowered.samplers);
    if options.preset == Some(Preset::Wgpu) {
        wgpu::check_support(&shader, &usage, options.glsl.version, &slots, &lowered.samplers)?;
    }
    name_interface(&mut shader);
    let (text, mut interface) =
        print::print(&shader, &usage, &lowered, options.glsl.version, &needs.extensions);
    if slots.contains_key(&Resource::HelperBlock) {
        interface.counted_textures = helper_block.counted_textures().collect();
    }
    let entry_point = OutputEntryPoint {
        glsl: Some(interface),
        ..OutputEntryPoint::new(&shader, &shader.entry_points[0], "main", slots)
    };
    Ok(Output { needs, ..Output::new(Code::Text(text), vec![entry_point], &shader.budget)? })
}

/// What lowering decided that the AST has no place for.
struct GlslDecisions {
    layout: BlockLayout,
    samplers: CombinedSamplers,
    barriers: Barriers,
    /// Whether a 1D texture is one, rather than a 2D texture of one row.
    has_1d_textures: bool,
    /// The plain uniform that holds immediate data, if one does.
    immediates: Option<GlobalId>,
    /// The plain uniform that holds the first instance, if one does.
    first_instance: Option<GlobalId>,
    view_count: Option<u8>,
}

/// An `inout` parameter is a copy, so it cannot stand for memory that others see. Each use of a
/// texture must name its variable, to be combined with its sampler.
const UNPASSABLE: Unpassable = {
    use AddressSpace::*;
    Unpassable { spaces: &[Workgroup, Uniform, Storage, Immediate, Handle], parts_of: &[] }
};

fn lower(
    shader: &mut Shader,
    options: &Options,
    helper_block: &HelperBlock,
    requirements: &mut Requirements,
) -> Result<GlslDecisions, Problem> {
    let (safety, glsl) = (&options.safety, &options.glsl);
    run_opening_passes(shader, polyfills::rules(glsl.version), lacks_compound_form, safety)?;
    shader.apply(demote_discard)?;
    shader.try_apply(lower_buffer_views)?;
    shader.apply(preserve_padding)?;
    shader.try_apply(|shader| specialize_pointer_parameters(shader, &UNPASSABLE))?;
    let immediates =
        shader.try_apply(|shader| declare_immediates(shader, glsl.immediates_as_uniform))?;
    if glsl.version == GlslVersion::Es300 {
        shader.try_apply(flatten_structures)?;
    }
    let layout = shader.try_apply(lay_out_blocks)?;
    if safety.workgroup_init {
        shader.apply(|shader| zero_workgroup_memory(shader, Atomics::Integers))?;
    }
    shader.apply(flatten_else_if)?;
    shader.apply(remove_continue_in_switch)?;
    let first_instance = shader.apply(|shader| declare_stage_io(shader, options, helper_block))?;
    shader.try_apply(read_colors_from_outputs)?;
    shader.apply(split_wide_bitcasts)?;
    shader.apply(bind_bgra_as_rgba)?;
    shader.apply(pin_collective_choices)?;
    let samplers = shader.apply(combine_samplers)?;
    // wgpu makes 2D textures of them on desktop too.
    let has_1d_textures =
        glsl.version.has(&features::ONE_DIMENSION) && options.preset != Some(Preset::Wgpu);
    let barriers = shader
        .apply(|shader| lower_builtins(shader, requirements, helper_block, has_1d_textures))?;
    shader.apply(|shader| build_values(shader, &layout))?;
    shader.apply(shape_loops)?;
    let view_count = view_count(shader, glsl, requirements);
    Ok(GlslDecisions {
        layout,
        samplers,
        barriers,
        has_1d_textures,
        immediates,
        first_instance,
        view_count,
    })
}

/// How many views a vertex shader declares, if it is for several.
fn view_count(
    shader: &Shader,
    options: &GlslOptions,
    requirements: &mut Requirements,
) -> Option<u8> {
    const STEREO: u8 = 2;
    let entry = Some(&shader.entry_points[0]).filter(|entry| entry.stage == Stage::Vertex)?;
    let is_view = |it: &Global| it.io.builtin == Some(BuiltinValue::ViewIndex);
    let implied = || shader.globals.items().iter().any(is_view).then_some(STEREO);
    let count = options.view_count.map(u8::from).or_else(implied)?;
    requirements.require(&features::MULTIVIEW, entry.name.span());
    Some(count)
}
