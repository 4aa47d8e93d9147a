//! SPIR-V and GLSL as inputs. naga reads them, and they become WGSL text for a
//! [`Module`](crate::Module).
//!
//! ```
//! use wgslc::{Module, Stage};
//!
//! let glsl = "#version 450\nlayout(local_size_x = 8) in; void main() {}";
//! let wgsl = wgslc::import::glsl("clear.comp", glsl, Stage::Compute)?;
//! let module = Module::new("clear.comp (as WGSL)", &wgsl)?;
//! assert_eq!(module.entry_points().next(), Some(("main", Stage::Compute)));
//! # Ok::<(), wgslc::Diagnostics>(())
//! ```
//!
//! Damaged input is an error. Unlike the rest of the library, though, the readers are not hardened
//! against input that is built to exhaust time or memory.

mod glsl;
mod layout;
mod spirv;
#[cfg(test)]
mod tests;
mod write;

use std::sync::Arc;
use std::thread;

use crate::ast::{Span, Stage};
use crate::diagnostics::{Code, Diagnostics, Problem, Sources};

/// The name of the thread on which a reader runs. A panic there becomes an error, so a panic hook
/// need not report it.
pub const READER_THREAD: &str = "wgslc-import";

/// naga recurses as deeply as its input nests. Only the pages that it touches cost anything.
const READER_STACK_BYTES: usize = 512 << 20;
const MOST_INPUT_BYTES: usize = 4 << 20;

/// Translates a binary SPIR-V module for Vulkan, of either byte order. Diagnostics call it `name`.
pub fn spirv(name: &str, bytes: &[u8]) -> Result<String, Diagnostics> {
    let import = || write::to_wgsl(spirv::read(bytes)?).map_err(|problem| vec![problem]);
    isolate(bytes.len(), import).map_err(|problems| {
        // A binary has no lines to show.
        let unplaced = problems.iter().map(|problem| {
            let mut unplaced =
                refusal(None, format!("cannot import `{name}`: {}", problem.0.message));
            unplaced.0.help.clone_from(&problem.0.help);
            unplaced
        });
        Diagnostics::new(unplaced, &Arc::default())
    })
}

/// Translates one stage of GLSL 4.40 to 4.60 for Vulkan. Diagnostics call it `name`.
pub fn glsl(name: &str, source: &str, stage: Stage) -> Result<String, Diagnostics> {
    let import = || write::to_wgsl(glsl::read(source, stage)?).map_err(|problem| vec![problem]);
    isolate(source.len(), import).map_err(|mut problems| {
        for problem in problems.iter_mut().filter(|problem| problem.0.span.is_none()) {
            problem.0.message = format!("cannot import `{name}`: {}", problem.0.message);
        }
        Diagnostics::new(problems, &Arc::new(Sources::new(name, source)))
    })
}

/// Runs `import` where naga can neither overflow the caller's stack nor unwind through it.
fn isolate(
    input_bytes: usize,
    import: impl FnOnce() -> Result<String, Vec<Problem>> + Send,
) -> Result<String, Vec<Problem>> {
    let fail = |message: String| Err(vec![refusal(None, message)]);
    if input_bytes > MOST_INPUT_BYTES {
        return fail(format!("it is larger than {MOST_INPUT_BYTES} bytes"));
    }
    let reader = thread::Builder::new().name(READER_THREAD.into()).stack_size(READER_STACK_BYTES);
    thread::scope(|scope| match reader.spawn_scoped(scope, import).map(|reader| reader.join()) {
        Ok(Ok(result)) => result,
        Ok(Err(_)) => fail("it is damaged, or has a construct that the reader fails on".into()),
        Err(error) => fail(format!("the reader's thread did not start: {error}")),
    })
}

fn refusal(span: Option<Span>, message: impl Into<String>) -> Problem {
    Problem::error(Code::ForeignInput, span, message)
}

/// One of naga's errors and its causes, as one sentence in our style.
fn refusal_of(span: naga::Span, error: &dyn std::error::Error) -> Problem {
    let causes = std::iter::successors(Some(error), |error| error.source()).map(|error| {
        let mut text = error.to_string();
        if text.chars().nth(1).is_some_and(char::is_lowercase)
            && let Some(initial) = text.get_mut(..1)
        {
            initial.make_ascii_lowercase();
        }
        text.replace(char::is_control, " ")
    });
    refusal(span_of(span), causes.collect::<Vec<_>>().join(": "))
}

fn span_of(span: naga::Span) -> Option<Span> {
    span.to_range().map(|range| Span::new(range.start as u32, range.end.max(range.start) as u32))
}
