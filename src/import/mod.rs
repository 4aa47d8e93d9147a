//! SPIR-V as an input. It becomes WGSL text, for a [`Module`].
//!
//! ```
//! # #[cfg(feature = "spirv")] {
//! use wgslc::{Module, Options, Stage, Target};
//!
//! # let source = "@compute @workgroup_size(8) fn main() {}";
//! # let output = Module::new("", source)?.compile(Target::Spirv, &Options::default())?;
//! # let bytes = output.as_bytes();
//! let wgsl = wgslc::import::spirv("clear.spv", &bytes)?;
//! let module = Module::new("clear.spv (as WGSL)", &wgsl)?;
//! assert_eq!(module.entry_points().next(), Some(("main", Stage::Compute)));
//! # }
//! # Ok::<(), wgslc::Diagnostics>(())
//! ```
//!
//! What cannot be translated exactly is an error, as is a damaged module. For GLSL, compile it with
//! glslang first, as the command line does.

// bytes ─ binary ─▶ instructions ─ read ─▶ tree (wgsl) ─ tidy ─▶ tree ─ wgsl::print ─▶ text
mod binary;
#[cfg(feature = "naga")]
mod from_naga;
mod lines;
mod read;
mod refusal;
mod report;
#[cfg(test)]
mod tests;
mod tidy;
mod wgsl;

#[cfg(feature = "naga")]
pub use from_naga::naga;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use report::{Message, diagnostics};

use self::binary::Instruction;
use self::read::{Outline, Translation, UniformLoads};
use self::refusal::{Refusal, Result};
use crate::base::{Binding, Extensions};
use crate::budget::Budget;
use crate::diagnostics::{Diagnostics, ErrorCode, Severity};
use crate::limits;
use crate::module::Module;
use crate::options::ModuleOptions;

/// The size of the largest module that can be imported.
pub const MOST_BYTES: usize = limits::IMPORT_BYTES.most as usize;

/// A module as WGSL, with what its host has to know.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Imported {
    /// The text.
    pub wgsl: String,
    /// Where the sampler of each combined image sampler has gone.
    pub samplers: Vec<SplitSampler>,
    /// Those, and all else that differs for the host, as warnings and information.
    pub remarks: Diagnostics,
}

/// A combined image sampler, which WGSL has as two resources.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SplitSampler {
    /// The binding that the module gave to both.
    pub texture: Binding,
    /// A binding of the same group that was free.
    pub sampler: Binding,
}

/// Translates a binary SPIR-V module for Vulkan, of either byte order. Diagnostics call it `name`.
pub fn spirv(name: &str, bytes: &[u8]) -> std::result::Result<String, Diagnostics> {
    spirv_with_options(name, bytes, &ModuleOptions::default()).map(|imported| imported.wgsl)
}

/// As [`spirv()`], with the budget of `options`, and with more in its result.
pub fn spirv_with_options(
    name: &str,
    bytes: &[u8],
    options: &ModuleOptions,
) -> std::result::Result<Imported, Diagnostics> {
    let refuse =
        |module: &[_], refusal| report::report(name, module, &[(Severity::Error, refusal)]);
    let size = limits::IMPORT_BYTES.check(bytes.len(), None).map_err(Refusal::from);
    let words = size.and_then(|()| binary::words(bytes)).map_err(|it| refuse(&[], it))?;
    let module = binary::instructions(&words).map_err(|it| refuse(&[], it))?;
    let budget = Budget::new(options.budget, bytes.len());
    import(name, &module, options, &budget).map_err(|it| refuse(&module, it))
}

fn import(
    name: &str,
    module: &[Instruction<'_>],
    options: &ModuleOptions,
    budget: &Budget,
) -> Result<Imported> {
    let outline = Outline::of(module)?;
    let attempt = |loads| -> Result<_> {
        let Translation { mut program, remarks, samplers, has_barrier } =
            read::translate(&outline, loads, budget)?;
        for function in &mut program.functions {
            tidy::tidy(function, budget);
            budget.check()?;
        }
        let wgsl = wgsl::print(program, budget);
        budget.check()?;
        let is_final = !has_barrier || is_uniform_enough(&wgsl, options.budget);
        Ok((Imported { wgsl, samplers, remarks: report::report(name, module, &remarks) }, is_final))
    };
    let (plain, is_final) = attempt(UniformLoads::None)?;
    if !is_final {
        for loads in [UniformLoads::Fixed, UniformLoads::Fenced] {
            if let (imported, true) = attempt(loads)? {
                return Ok(imported);
            }
        }
    }
    Ok(plain)
}

/// Whether WGSL finds every barrier to be in uniform control flow.
fn is_uniform_enough(wgsl: &str, budget: Option<u64>) -> bool {
    let options =
        ModuleOptions { enabled_extensions: Extensions::all(), budget, ..ModuleOptions::default() };
    let errors = Module::with_options("", wgsl, &options).err();
    errors.is_none_or(|errors| errors.iter().all(|it| it.code != ErrorCode::NonUniform.into_str()))
}
