//! A WGSL compiler that writes SPIR-V, MSL, HLSL, DXIL and GLSL.
//!
//! Check a [`Module`] once, then compile it for as many pipelines as you like, on any thread:
//!
//! ```
//! use wgslc::{Module, Options, Target};
//!
//! let source = "override size = 64; @compute @workgroup_size(size) fn main() {}";
//! let module = Module::new("main.wgsl", source)?;
//!
//! let mut options = Options::default();
//! options.overrides.insert("size".to_owned(), 256.0);
//! let output = module.compile(Target::Spirv, &options)?;
//! assert_eq!(output.entry_points[0].workgroup_size, [256, 1, 1]);
//! # Ok::<(), wgslc::Diagnostics>(())
//! ```
//!
//! Errors are data, and display as `wgslc` prints them:
//!
//! ```
//! let errors = wgslc::Module::new("main.wgsl", "const a = sqr(2.0);").unwrap_err();
//! assert_eq!(errors[0].code, "unknown-name");
//! assert_eq!(errors[0].help.as_deref(), Some("did you mean `sqrt`?"));
//! ```
//!
//! A module never changes, so threads share it without a lock:
//!
//! ```
//! use wgslc::{Module, Options, Target};
//!
//! let source = "override size: u32; @compute @workgroup_size(size) fn main() {}";
//! let module = &Module::new("main.wgsl", source)?;
//! std::thread::scope(|scope| {
//!     for size in [32, 64, 128] {
//!         scope.spawn(move || {
//!             let mut options = Options::default();
//!             options.overrides.insert("size".to_owned(), size.into());
//!             let output = module.compile(Target::Msl, &options).unwrap();
//!             assert_eq!(output.entry_points[0].workgroup_size, [size, 1, 1]);
//!         });
//!     }
//! });
//! # Ok::<(), wgslc::Diagnostics>(())
//! ```
//!
//! # Features
//!
//! All but `naga` are on by default. A runtime sets `default-features = false` and names those that it needs.
//!
//! | feature | gives |
//! |---|---|
//! | `spirv`, `msl`, `hlsl`, `glsl` | That [`Target`] and its options |
//! | `wgsl` | `Module::to_wgsl` |
//! | `host-code` | `Module::host_code` |
//! | `serde` | `Serialize` for diagnostics and reflection |
//! | `import` | SPIR-V as an input |
//! | `cli` | The `wgslc` command, with all the above but `import` |
//! | `naga` | `import::naga`, for a host that holds a `naga::Module` |
//!
//! # Stability
//!
//! Every documented item keeps working in later releases. That leaves out the numbers behind enums,
//! and the traits and error type of `strum`, which the command line lists and parses names with.

// Backends share code, and none needs all of it.
#![cfg_attr(
    not(all(
        feature = "spirv",
        feature = "msl",
        feature = "hlsl",
        feature = "dxil",
        feature = "glsl",
        feature = "wgsl"
    )),
    allow(unused)
)]

mod analysis;
mod ast;
#[path = "../backends/mod.rs"]
mod backends;
mod base;
mod budget;
mod builtins;
mod diagnostics;
mod eval;
// For the command line and the bindings, and no part of the stable interface.
#[cfg(feature = "flags")]
#[doc(hidden)]
pub mod flags;
#[cfg(feature = "host-code")]
mod host_code;
#[cfg(feature = "import")]
pub mod import;
mod limits;
mod link;
mod lint;
mod module;
mod options;
pub mod pipeline;
mod preprocess;
pub mod reflect;
mod resolve;
mod scope;
mod specialize;
mod transform;
mod types;
#[cfg(all(test, debug_assertions, feature = "cli"))]
mod walkthrough;

#[cfg(feature = "glsl")]
pub use backends::glsl::{GlslImmediates, GlslInterface, GlslResource};
#[cfg(feature = "spirv")]
pub use backends::spirv::InvalidSpirv;
#[cfg(feature = "wgsl")]
pub use backends::wgsl::WgslOptions;
pub use backends::{Code, Needs, Output, OutputEntryPoint};
pub use base::{Binding, Extension, Extensions, HostValue, HostValueKind, Resource, Slot, Slots};
pub use diagnostics::{
    Diagnostic, Diagnostics, Label, Location, Replacement, Severity, Source, Utf16Location,
};
pub use link::{ModuleLoader, WeslOptions};
pub use module::Module;
pub use options::{
    Adapter, Device, DeviceFeature, DeviceFeatures, Driver, Offer, Offers, Vendor, Workaround,
    Workarounds,
};
pub use options::{
    DepthRange, DeviceLimit, DeviceLimits, ExternalTextureLayout, ModuleOptions, Options, Preset,
    Rasterization, Rule, Safety, Target, TargetVersion, VertexAttribute, VertexBufferLayout,
    VertexFormat, VertexStepMode,
};
#[cfg(feature = "glsl")]
pub use options::{GlslOptions, GlslVersion};
#[cfg(feature = "hlsl")]
pub use options::{HlslOptions, ShaderModel};
#[cfg(feature = "host-code")]
pub use options::{HostCodeOptions, HostLanguage};
#[cfg(feature = "spirv")]
pub use options::{MaximalReconvergence, SpirvOptions, SpirvVersion};
#[cfg(feature = "msl")]
pub use options::{MslOptions, MslVersion};
pub use preprocess::{Include, IncludeLoader, IncludeSet, PreprocessorOptions, preprocess};
pub use specialize::SpecializationConstant;
pub use types::Stage;

/// Hosts hand these between threads.
const _: () = {
    const fn is_shareable<T: Send + Sync>() {}
    is_shareable::<(Module, ModuleOptions, Options, Output, Diagnostics, reflect::Reflection)>();
};
