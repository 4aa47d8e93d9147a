//! A translation's code, and what a pipeline needs beside it.

use std::ffi::c_char;
use std::ptr;

use wgslc::{Code, Output, OutputEntryPoint, Stage, Target};

use crate::boundary::{Strings, free};

/// A stage of a pipeline. The values are those of WebGPU's `GPUShaderStage`, and then of wgpu's.
pub type WgslcStage = u32;
/// `@vertex`.
pub const WGSLC_STAGE_VERTEX: WgslcStage = 1;
/// `@fragment`.
pub const WGSLC_STAGE_FRAGMENT: WgslcStage = 2;
/// `@compute`.
pub const WGSLC_STAGE_COMPUTE: WgslcStage = 4;
/// `@task`.
pub const WGSLC_STAGE_TASK: WgslcStage = 8;
/// `@mesh`.
pub const WGSLC_STAGE_MESH: WgslcStage = 16;

/// Translated code, or the JSON of reflection.
pub struct WgslcOutput {
    /// Text ends with a zero.
    code: Code,
    /// Without its code.
    pub(crate) translation: Option<(Target, Output)>,
    entry_points: Vec<WgslcEntryPoint>,
    version: *const c_char,
    _strings: Strings,
}

/// An entry point of an output. Reflection has the rest, such as its slots.
#[repr(C)]
pub struct WgslcEntryPoint {
    /// Its name in the WGSL source.
    pub source_name: *const c_char,
    /// Its name in the code, which differs where the target reserves the source's.
    pub name: *const c_char,
    /// The stage that it serves.
    pub stage: WgslcStage,
    /// With overrides applied; all ones in a stage without workgroups.
    pub workgroup_size: [u32; 3],
    /// What `@subgroup_size` asks the host to require of the pipeline, or 0.
    pub subgroup_size: u32,
    /// In MSL, the bytes that the host must allocate for `[[threadgroup(0)]]`, or 0.
    pub threadgroup_length: u32,
}

impl WgslcOutput {
    pub(crate) fn text(text: String) -> Self {
        let code = Code::Text(text + "\0");
        Self {
            code,
            translation: None,
            entry_points: Vec::new(),
            version: ptr::null(),
            _strings: Strings::default(),
        }
    }

    pub(crate) fn translation(target: Target, mut output: Output) -> Self {
        let mut code = std::mem::replace(&mut output.code, Code::Words(Vec::new()));
        if let Code::Text(text) = &mut code {
            text.push('\0');
        }
        let mut strings = Strings::default();
        let entry_points =
            output.entry_points.iter().map(|entry| entry_point(entry, &mut strings)).collect();
        let version = output.version.map_or(ptr::null(), |it| strings.keep(&it.to_string()));
        Self { code, translation: Some((target, output)), entry_points, version, _strings: strings }
    }
}

fn entry_point(entry: &OutputEntryPoint, strings: &mut Strings) -> WgslcEntryPoint {
    WgslcEntryPoint {
        source_name: strings.keep(&entry.source_name),
        name: strings.keep(&entry.name),
        stage: match entry.stage {
            Stage::Vertex => WGSLC_STAGE_VERTEX,
            Stage::Fragment => WGSLC_STAGE_FRAGMENT,
            Stage::Compute => WGSLC_STAGE_COMPUTE,
            Stage::Task => WGSLC_STAGE_TASK,
            Stage::Mesh => WGSLC_STAGE_MESH,
            // C gets `WGSLC_INTERNAL_ERROR`, and never the constant of another stage.
            stage => unreachable!("the header has no constant for {stage:?}"),
        },
        workgroup_size: entry.workgroup_size,
        subgroup_size: entry.subgroup_size.unwrap_or(0),
        threadgroup_length: entry.threadgroup_length.unwrap_or(0),
    }
}

/// The text, or NULL if the output is binary.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgslc_output_text(output: *const WgslcOutput) -> *const c_char {
    match unsafe { output.as_ref() }.map(|output| &output.code) {
        Some(Code::Text(text)) => text.as_ptr().cast(),
        _ => ptr::null(),
    }
}

/// The words of binary SPIR-V, or NULL if the output is anything else.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgslc_output_words(output: *const WgslcOutput) -> *const u32 {
    match unsafe { output.as_ref() }.map(|output| &output.code) {
        Some(Code::Words(words)) => words.as_ptr(),
        _ => ptr::null(),
    }
}

/// The bytes of a DXIL container, or NULL if the output is anything else.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgslc_output_bytes(output: *const WgslcOutput) -> *const u8 {
    match unsafe { output.as_ref() }.map(|output| &output.code) {
        Some(Code::Bytes(bytes)) => bytes.as_ptr(),
        _ => ptr::null(),
    }
}

/// The size in bytes of the words, of the container, or of the text without its final zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgslc_output_size(output: *const WgslcOutput) -> usize {
    match unsafe { output.as_ref() }.map(|output| &output.code) {
        Some(Code::Words(words)) => size_of_val(&words[..]),
        Some(Code::Bytes(bytes)) => bytes.len(),
        Some(Code::Text(text)) => text.len() - 1,
        _ => 0,
    }
}

/// The version that `auto` chose for the target, such as `6.2`; NULL without `auto`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgslc_output_version(output: *const WgslcOutput) -> *const c_char {
    unsafe { output.as_ref() }.map_or(ptr::null(), |output| output.version)
}

/// An entry point that the code holds, in source order; NULL past the last. WGSL lists none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgslc_output_entry_point(
    output: *const WgslcOutput,
    index: usize,
) -> *const WgslcEntryPoint {
    let found = unsafe { output.as_ref() }.and_then(|output| output.entry_points.get(index));
    found.map_or(ptr::null(), ptr::from_ref)
}

/// Frees an output.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgslc_output_free(output: *mut WgslcOutput) {
    unsafe { free(output) }
}
