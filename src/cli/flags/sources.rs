//! The flags that say what else is read with the input.

use clap::Args;

/// Where the rest of a module's text comes from.
#[derive(Clone, Default)]
pub struct SourceSettings {}

#[derive(Args)]
pub struct SourceFlags {}

impl SourceFlags {
    pub fn apply(&self, _settings: &mut SourceSettings) {}
}
