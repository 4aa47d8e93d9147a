//! The flags that say which optional passes run.

use clap::Args;
use wgslc::Options;

#[derive(Args)]
pub struct PassFlags {
    /// Simplify the code without changing any result
    #[arg(short = 'O', long, overrides_with = "simplify")]
    simplify: bool,

    /// Call component-wise builtins one component at a time
    #[arg(long, overrides_with = "scalarize")]
    scalarize: bool,

    /// Leave out every name of the source that the host does not need
    #[arg(long)]
    strip_names: bool,

    /// Embed the source and its lines in SPIR-V, and write `#line` in the other targets
    #[arg(short = 'g', long, overrides_with = "debug_info")]
    debug_info: bool,
}

impl PassFlags {
    pub fn apply(&self, options: &mut Options) {
        options.simplify |= self.simplify;
        options.scalarize |= self.scalarize;
        options.strip_names |= self.strip_names;
        options.debug_info |= self.debug_info;
    }
}
