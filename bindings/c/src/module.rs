//! Checking a module, and translating or describing it.

use std::ffi::c_char;

use wgslc::{Diagnostics, Module, Source, Target};

use crate::boundary::{CallFailure, borrow, counted_string, create, free, string, strings};
use crate::options::settings;
use crate::{WgslcDiagnostics, WgslcOptions, WgslcOutput, WgslcStatus};

/// A language to translate to.
pub type WgslcTarget = u32;
/// Binary SPIR-V for Vulkan.
pub const WGSLC_TARGET_SPIRV: WgslcTarget = 0;
/// The same as text.
pub const WGSLC_TARGET_SPIRV_ASSEMBLY: WgslcTarget = 1;
/// The Metal Shading Language.
pub const WGSLC_TARGET_MSL: WgslcTarget = 2;
/// HLSL for Direct3D.
pub const WGSLC_TARGET_HLSL: WgslcTarget = 3;
/// GLSL, which holds one entry point.
pub const WGSLC_TARGET_GLSL: WgslcTarget = 4;
/// WGSL again, which the option `minify` shortens.
pub const WGSLC_TARGET_WGSL: WgslcTarget = 5;
/// A signed DXIL container for Direct3D 12, which holds one entry point.
pub const WGSLC_TARGET_DXIL: WgslcTarget = 6;
/// The same as text.
pub const WGSLC_TARGET_DXIL_ASSEMBLY: WgslcTarget = 7;

/// A valid WGSL module. It never changes.
pub struct WgslcModule(Module);

/// Checks the `length` bytes at `source`, as WebGPU's `createShaderModule` does.
/// Diagnostics call them `name`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgslc_module_new(
    name: *const c_char,
    source: *const c_char,
    length: usize,
    options: *const WgslcOptions,
    result: *mut *mut WgslcModule,
    diagnostics: *mut *mut WgslcDiagnostics,
) -> WgslcStatus {
    unsafe {
        create(result, diagnostics, || {
            let (name, source) = (string(name, "name")?, counted_string(source, length, "source")?);
            let settings = settings(options);
            let module = match settings.preprocessor() {
                Some(_) => settings.link(&[Source::new(name, source)])?,
                None => Module::with_options(name, source, &settings.module)?,
            };
            Ok(with_warnings(module))
        })
    }
}

/// Checks `count` sources, given as two arrays of strings, as one module with one scope.
/// With the option `wesl`, the first is the root instead, and it may import the others, whose
/// names are then their paths, such as `package::lights`. With `preprocess`, `define` or
/// `include-dir`, the first is the input too, and it may include the others, whose names are then
/// paths such as `utils/srgb.wgsl`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgslc_module_link(
    names: *const *const c_char,
    sources: *const *const c_char,
    count: usize,
    options: *const WgslcOptions,
    result: *mut *mut WgslcModule,
    diagnostics: *mut *mut WgslcDiagnostics,
) -> WgslcStatus {
    unsafe {
        create(result, diagnostics, || {
            let (names, texts) =
                (strings(names, count, "names")?, strings(sources, count, "sources")?);
            let sources = Vec::from_iter(
                names.iter().zip(texts).map(|(&name, text)| Source::new(name, text)),
            );
            Ok(with_warnings(settings(options).link(&sources)?))
        })
    }
}

pub(crate) fn with_warnings(module: Module) -> (WgslcModule, Diagnostics) {
    let warnings = module.warnings().clone();
    (WgslcModule(module), warnings)
}

/// Translates the module for one pipeline. The output outlives the module.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgslc_module_compile(
    module: *const WgslcModule,
    target: WgslcTarget,
    options: *const WgslcOptions,
    result: *mut *mut WgslcOutput,
    diagnostics: *mut *mut WgslcDiagnostics,
) -> WgslcStatus {
    unsafe {
        create(result, diagnostics, || {
            let (module, settings) = (&borrow(module, "module")?.0, settings(options));
            let output = if target == WGSLC_TARGET_WGSL {
                WgslcOutput::text(module.to_wgsl(&settings.wgsl))
            } else {
                let target = decode(target)?;
                WgslcOutput::translation(target, module.compile(target, &settings.translation)?)
            };
            Ok((output, Diagnostics::default()))
        })
    }
}

fn decode(target: WgslcTarget) -> Result<Target, CallFailure> {
    Ok(match target {
        WGSLC_TARGET_SPIRV => Target::Spirv,
        WGSLC_TARGET_SPIRV_ASSEMBLY => Target::SpirvAssembly,
        WGSLC_TARGET_MSL => Target::Msl,
        WGSLC_TARGET_HLSL => Target::Hlsl,
        WGSLC_TARGET_GLSL => Target::Glsl,
        WGSLC_TARGET_DXIL => Target::Dxil,
        WGSLC_TARGET_DXIL_ASSEMBLY => Target::DxilAssembly,
        _ => return Err(CallFailure::InvalidArgument(format!("{target} is not a target"))),
    })
}

/// Describes the module in the JSON of `--reflect`, which is the text of the result.
/// Unless `translation` is NULL, its final names and slots are included.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgslc_module_reflect(
    module: *const WgslcModule,
    translation: *const WgslcOutput,
    options: *const WgslcOptions,
    result: *mut *mut WgslcOutput,
    diagnostics: *mut *mut WgslcDiagnostics,
) -> WgslcStatus {
    unsafe {
        create(result, diagnostics, || {
            let mut reflection =
                borrow(module, "module")?.0.reflect(&settings(options).translation)?;
            if let Some((target, output)) =
                translation.as_ref().and_then(|it| it.translation.as_ref())
            {
                reflection.add_output(*target, output);
            }
            let json = serde_json::to_string(&reflection).expect("its keys are strings");
            Ok((WgslcOutput::text(json), Diagnostics::default()))
        })
    }
}

/// Frees a module.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgslc_module_free(module: *mut WgslcModule) {
    unsafe { free(module) }
}
