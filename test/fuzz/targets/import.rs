//! Any bytes are imported or refused. Whatever its names and numbers, the text has WGSL's words.

#![no_main]

use libfuzzer_sys::fuzz_target;
use wgslc::{Extensions, Module, ModuleOptions};

/// A damaged module may give WGSL that breaks other rules.
const MISSPELLINGS: [&str; 5] = [
    "invalid-character",
    "unterminated-comment",
    "reserved-word",
    "missing-parentheses",
    "redeclaration",
];

fuzz_target!(|data: &[u8]| {
    let wgsl = match wgslc::import::spirv("in.spv", data) {
        Ok(wgsl) => wgsl,
        Err(errors) => return assert!(errors.to_string().contains("cannot import `in.spv`")),
    };
    let mut options = ModuleOptions::default();
    options.enabled_extensions = Extensions::all();
    if let Err(errors) = Module::with_options("out.wgsl", &wgsl, &options) {
        assert!(errors.iter().all(|error| !MISSPELLINGS.contains(&error.code)), "{errors}");
    }
});
