//! What a host tells the linker, and what the linker asks of it.

use std::collections::{BTreeMap, BTreeSet};

use crate::diagnostics::Source;

/// How WESL is translated.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct WeslOptions {
    /// The path of the module that is compiled, `package::main` by default. Its first segment is
    /// what `package` means there, and `super` drops its last.
    pub root_module: String,
    /// The features that `@if` finds on. Every other is off.
    pub features: BTreeSet<String>,
    /// The value of each `constants::NAME`: a WGSL literal such as `3`, `-1.5f` or `true`.
    pub constants: BTreeMap<String, String>,
    /// Whether `@if(..) { .. }` in a function has no scope of its own, so that what it declares can
    /// be used after it. The specification gives it one; the `wesl` crate, and so Bevy, does not.
    pub unscoped_blocks: bool,
}

impl Default for WeslOptions {
    fn default() -> Self {
        Self {
            root_module: "package::main".to_owned(),
            features: BTreeSet::new(),
            constants: BTreeMap::new(),
            unscoped_blocks: false,
        }
    }
}

/// Gives the text of WESL modules. A closure from a path to an `Option<Source>` is one.
///
/// A path starts with a package's name, and has no `super`. Its segments are identifiers, or come
/// from [`WeslOptions::root_module`]. Each path is loaded at most once.
pub trait ModuleLoader {
    /// The module at `path`, if there is one. The error says why it cannot be read.
    fn load(&mut self, path: &[&str]) -> Result<Option<Source>, String>;

    /// The segments that may follow `path`; the packages, if it is empty. Only messages use them.
    fn list(&mut self, path: &[&str]) -> Vec<String> {
        let _ = path;
        Vec::new()
    }
}

impl<F: FnMut(&[&str]) -> Option<Source>> ModuleLoader for F {
    fn load(&mut self, path: &[&str]) -> Result<Option<Source>, String> {
        Ok(self(path))
    }
}
