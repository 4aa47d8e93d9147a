//! The flags that say how MSL is written.

use clap::Args;
use wgslc::{MslVersion, Options};

use super::one_of;

#[derive(Args)]
pub struct MslFlags {
    /// The version that the host compiles with [default: 2.4]
    #[arg(long, value_name = "VERSION", value_parser = one_of::<MslVersion>())]
    msl_version: Option<MslVersion>,

    /// Declare workgroup memory inside the kernel, for a host that sets no threadgroup length
    #[arg(long)]
    threadgroup_in_kernel: bool,
}

impl MslFlags {
    pub fn apply(&self, options: &mut Options) {
        options.msl.version = self.msl_version.unwrap_or(options.msl.version);
        options.msl.threadgroup_in_kernel |= self.threadgroup_in_kernel;
    }
}
