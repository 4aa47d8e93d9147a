//! naga, called as wgpu calls it, with the safety measures that wgslc has on by default.

use std::hint::black_box;

use naga::back::pipeline_constants::process_overrides;
use naga::back::{PipelineConstants, glsl, hlsl, msl, spv};
use naga::proc::{BoundsCheckPolicies, BoundsCheckPolicy};
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use naga::{Module, ShaderStage};

use crate::comparison::Outcome;

/// Writes one entry point of a valid module for one target.
pub type Writer<T = ()> = fn(&Module, &ModuleInfo, &EntryPoint) -> Outcome<T>;

/// What DXC or FXC is given.
// Only the benchmark of time runs those.
#[allow(dead_code)]
pub struct HlslText {
    pub text: String,
    pub entry_point: String,
    /// How its profile starts.
    pub stage: &'static str,
}

pub struct EntryPoint {
    pub name: String,
    stage: ShaderStage,
}

/// Clamping, which is what wgslc does.
const BOUNDS_CHECKS: BoundsCheckPolicies = BoundsCheckPolicies {
    index: BoundsCheckPolicy::Restrict,
    buffer: BoundsCheckPolicy::Restrict,
    image_load: BoundsCheckPolicy::Restrict,
    binding_array: BoundsCheckPolicy::Restrict,
};

pub fn last_entry_point(source: &str) -> Outcome<EntryPoint> {
    let last = naga::front::wgsl::parse_str(source)?.entry_points.pop().ok_or("no entry point")?;
    Ok(EntryPoint { name: last.name, stage: last.stage })
}

pub fn compile<T>(source: &str, entry_point: &EntryPoint, write: Writer<T>) -> Outcome<T> {
    let module = naga::front::wgsl::parse_str(source)?;
    let info = Validator::new(ValidationFlags::all(), Capabilities::all()).validate(&module)?;
    let chosen = Some((entry_point.stage, &*entry_point.name));
    let (module, info) = process_overrides(&module, &info, chosen, &PipelineConstants::default())?;
    write(&module, &info, entry_point)
}

pub fn spirv(module: &Module, info: &ModuleInfo, entry_point: &EntryPoint) -> Outcome<()> {
    let options = spv::Options {
        lang_version: (1, 3),
        flags: spv::WriterFlags::DEBUG,
        bounds_check_policies: BOUNDS_CHECKS,
        force_loop_bounding: true,
        zero_initialize_workgroup_memory: spv::ZeroInitializeWorkgroupMemoryMode::Polyfill,
        ..spv::Options::default()
    };
    let pipeline = spv::PipelineOptions {
        shader_stage: entry_point.stage,
        entry_point: entry_point.name.clone(),
    };
    black_box(spv::write_vec(module, info, &options, Some(&pipeline))?);
    Ok(())
}

pub fn msl(module: &Module, info: &ModuleInfo, entry_point: &EntryPoint) -> Outcome<()> {
    let options = msl::Options {
        lang_version: (2, 4),
        fake_missing_bindings: true,
        bounds_check_policies: BOUNDS_CHECKS,
        zero_initialize_workgroup_memory: true,
        force_loop_bounding: true,
        ..msl::Options::default()
    };
    let pipeline = msl::PipelineOptions {
        entry_point: Some((entry_point.stage, entry_point.name.clone())),
        ..msl::PipelineOptions::default()
    };
    black_box(msl::write_string(module, info, &options, &pipeline)?);
    Ok(())
}

pub fn hlsl(module: &Module, info: &ModuleInfo, entry_point: &EntryPoint) -> Outcome<()> {
    hlsl_text(module, info, entry_point).map(|text| drop(black_box(text)))
}

pub fn hlsl_text(
    module: &Module,
    info: &ModuleInfo,
    entry_point: &EntryPoint,
) -> Outcome<HlslText> {
    let options = hlsl::Options {
        shader_model: hlsl::ShaderModel::V6_0,
        fake_missing_bindings: true,
        restrict_indexing: true,
        zero_initialize_workgroup_memory: true,
        force_loop_bounding: true,
        ..hlsl::Options::default()
    };
    let pipeline = hlsl::PipelineOptions {
        entry_point: Some((entry_point.stage, entry_point.name.clone())),
        ..hlsl::PipelineOptions::default()
    };
    let mut text = String::new();
    let mut written =
        hlsl::Writer::new(&mut text, &options, &pipeline).write(module, info, None)?;
    let name = written.entry_point_names.pop().ok_or("no entry point")??;
    let stage = match entry_point.stage {
        ShaderStage::Vertex => "vs",
        ShaderStage::Fragment => "ps",
        _ => "cs",
    };
    Ok(HlslText { text, entry_point: name, stage })
}

pub fn glsl(module: &Module, info: &ModuleInfo, entry_point: &EntryPoint) -> Outcome<()> {
    let options = glsl::Options {
        version: glsl::Version::Desktop(460),
        zero_initialize_workgroup_memory: true,
        ..glsl::Options::default()
    };
    let pipeline = glsl::PipelineOptions {
        shader_stage: entry_point.stage,
        entry_point: entry_point.name.clone(),
        multiview: None,
    };
    let mut text = String::new();
    glsl::Writer::new(&mut text, module, info, &options, &pipeline, BOUNDS_CHECKS)?.write()?;
    black_box(text);
    Ok(())
}
