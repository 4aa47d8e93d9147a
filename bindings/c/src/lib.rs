//! The C interface of wgslc. The comments here become those of `include/wgslc.h`.

#![allow(
    clippy::missing_safety_doc,
    reason = "one contract, atop the header, covers all functions"
)]

mod boundary;
mod diagnostics;
mod includes;
mod module;
mod options;
mod output;

use std::ffi::c_char;

pub use boundary::*;
pub use diagnostics::*;
pub use includes::*;
pub use module::*;
pub use options::*;
pub use output::*;

/// The version of the library, such as `0.1.0`.
#[unsafe(no_mangle)]
pub extern "C" fn wgslc_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
