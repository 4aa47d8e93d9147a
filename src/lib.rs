//! A WGSL compiler that writes SPIR-V, MSL, HLSL and GLSL.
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

mod analysis;
mod ast;
#[path = "../backends/mod.rs"]
mod backends;
mod builtins;
mod diagnostics;
mod eval;
mod extension;
mod graph;
mod limits;
mod module;
mod options;
pub mod reflect;
mod resolve;
mod specialize;
mod transform;

pub use ast::Stage;
pub use backends::glsl::{GlslInterface, GlslOptions, GlslResource, GlslVersion};
pub use backends::hlsl::{HlslOptions, ShaderModel};
pub use backends::msl::{MslOptions, MslVersion};
pub use backends::spirv::{InvalidSpirv, MaximalReconvergence, SpirvOptions, SpirvVersion};
pub use backends::wgsl::WgslOptions;
pub use backends::{Code, Output, OutputEntryPoint, Target};
pub use diagnostics::{
    Diagnostic, Diagnostics, Label, Location, Replacement, Severity, Utf16Location,
};
pub use extension::{Extension, Extensions};
pub use module::*;
pub use options::*;
