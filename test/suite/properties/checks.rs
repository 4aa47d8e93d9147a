//! What must hold for any text under any options. A check panics if it does not.
//!
//! The fuzzers in `test/fuzz` share this file.

use fastrand::Rng;
use wgslc::{
    Binding, Code, DepthRange, DeviceLimits, Extensions, GlslVersion, MaximalReconvergence, Module,
    ModuleOptions, MslVersion, Options, Preset, Rasterization, ShaderModel, SpirvVersion, Target,
    WgslOptions,
};

const TARGETS: [Target; 5] =
    [Target::SpirvAssembly, Target::Msl, Target::Hlsl, Target::Dxil, Target::Glsl];
const OVERRIDE_VALUES: [f64; 8] = [0.0, 1.0, -1.0, 0.5, 32.0, 65_536.0, 4_294_967_295.0, 1e39];

/// The module, if `source` is valid. Otherwise its errors must say where they are.
pub fn create(source: &str, options: &ModuleOptions) -> Option<Module> {
    let created = Module::with_options("input.wgsl", source, options);
    match &created {
        Ok(module) => drop(module.warnings().to_string()),
        Err(errors) => assert!(errors.to_string().contains("input.wgsl:"), "no place in: {errors}"),
    }
    created.ok()
}

/// The code or the error for each target.
pub fn outputs(module: &Module, options: &Options) -> [Result<Code, String>; TARGETS.len()] {
    TARGETS.map(|target| match module.compile(target, options) {
        Ok(output) => Ok(output.code),
        Err(errors) => Err(errors.to_string()),
    })
}

/// A translation that is cut short anywhere is refused at some place, and one that is not is whole.
pub fn any_budget_is_kept(module: &Module, options: &Options, rng: &mut Rng) {
    for target in TARGETS {
        let Ok(whole) = module.compile(target, options) else { continue };
        let mut options = options.clone();
        options.budget = Some(whole.work);
        assert_eq!(module.compile(target, &options).map(|it| it.code).ok(), Some(whole.code));
        options.budget = Some(rng.u64(..whole.work));
        let errors = module.compile(target, &options).map(drop).unwrap_err();
        assert!(errors[0].code == "limit-exceeded" && errors[0].location.is_some(), "{errors}");
    }
}

/// Printed WGSL gives the same SPIR-V as its source, and so does minified WGSL but for names.
pub fn printing_keeps_the_module(module: &Module, options: &ModuleOptions) {
    compare_with_printed(module, options, Style::Plain);
    compare_with_printed(module, options, Style::Minified);
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Plain,
    Minified,
}

pub fn compare_with_printed(module: &Module, options: &ModuleOptions, style: Style) {
    let mut wgsl = WgslOptions::default();
    wgsl.minify = style == Style::Minified;
    let text = module.to_wgsl(&wgsl);
    let printed = Module::with_options("printed.wgsl", &text, options)
        .unwrap_or_else(|errors| panic!("the printed module is invalid:\n{errors}"));
    let mut options = Options::default();
    options.strip_names = wgsl.minify;
    // What translation adds follows the module's resources, of which minifying drops the unused.
    if let Ok(output) = module.compile(Target::Spirv, &options) {
        options.added_slots.extend(output.entry_points.into_iter().flat_map(|entry| entry.slots));
    }
    let assembly = |module: &Module| {
        module.compile(Target::SpirvAssembly, &options).ok().map(|output| output.code)
    };
    assert_eq!(assembly(&printed), assembly(module), "printed as:\n{text}");
}

pub fn draw_module_options(rng: &mut Rng) -> ModuleOptions {
    let mut options = ModuleOptions::default();
    match rng.u8(..8) {
        0 => options.allowed_extensions = Extensions::all().iter().filter(|_| rng.bool()).collect(),
        1 => {}
        _ => options.enabled_extensions = Extensions::all(),
    }
    options.auto_bind = rng.u8(..4) == 0;
    options
}

/// Options for one pipeline of `module`, whose text is `source`.
pub fn draw_options(module: &Module, source: &str, rng: &mut Rng) -> Options {
    let mut options = Options::default();
    let entry_point = rng.choice(module.entry_points()).filter(|_| rng.u8(..4) > 0);
    options.entry_point = entry_point.map(|(name, _)| name.to_owned());
    for declaration in source.split("override ").skip(1) {
        if let Some((name, _)) = declaration.split_once([':', ' ', '=']).filter(|_| rng.bool()) {
            options.overrides.insert(name.to_owned(), pick(OVERRIDE_VALUES, rng));
        }
    }
    if source.contains("binding_array") {
        let binding = Binding { group: 0, binding: rng.u32(..3) };
        options.binding_counts.insert(binding, pick([0, 1, 4, u32::MAX], rng));
    }
    options.simplify = rng.bool();
    let mut is_rare = || rng.u8(..4) == 0;
    options.keep_overrides = is_rare();
    options.preset = is_rare().then_some(Preset::Wgpu);
    options.limits = if is_rare() { DeviceLimits::webgpu() } else { DeviceLimits::default() };
    options.scalarize = is_rare();
    options.bgra_as_rgba = is_rare();
    options.strip_names = is_rare();
    options.debug_info = is_rare();
    options.safety.bounds_checks = !is_rare();
    options.safety.loop_guards = !is_rare();
    options.safety.workgroup_init = !is_rare();
    if is_rare() {
        draw_rasterization(&mut options.rasterization, rng);
    }
    draw_target_options(&mut options, rng);
    options
}

fn draw_rasterization(options: &mut Rasterization, rng: &mut Rng) {
    options.flip_y = rng.bool();
    options.point_size = rng.bool();
    options.fragment_inputs = rng.bool().then(|| (0..4).filter(|_| rng.bool()).collect());
    options.clamp_depth = pick([None, Some(DepthRange::Unit), Some(DepthRange::Viewport)], rng);
    options.clip_w_location = rng.bool().then_some(15);
    options.sample_mask = rng.bool().then(|| rng.u32(..));
}

fn draw_target_options(options: &mut Options, rng: &mut Rng) {
    use {GlslVersion::*, ShaderModel::*};
    options.spirv.version = pick([SpirvVersion::V1_3, SpirvVersion::V1_4, SpirvVersion::V1_6], rng);
    options.spirv.maximal_reconvergence = rng.bool().then_some(MaximalReconvergence::Add);
    options.spirv.depth_range_offset = pick([None, Some(0), Some(64)], rng);
    options.msl.version = pick([MslVersion::V2_3, MslVersion::V2_4, MslVersion::V4_0], rng);
    options.msl.threadgroup_in_kernel = rng.bool();
    options.hlsl.shader_model = pick([V5_0, V5_1, V6_0, V6_2, V6_6], rng);
    options.hlsl.sampler_heap = rng.u8(..4) == 0;
    let mut binding = || (rng.u8(..4) == 0).then(|| Binding { group: 0, binding: rng.u32(..3) });
    options.hlsl.dynamic_offsets.extend(binding());
    options.hlsl.host_lengths.extend(binding());
    options.glsl.version = pick([Es300, Es310, Es320, V330, V430, V460], rng);
}

fn pick<T: Copy, const N: usize>(choices: [T; N], rng: &mut Rng) -> T {
    choices[rng.usize(..N)]
}
