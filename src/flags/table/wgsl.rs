//! The flags that say how WGSL is written.

use crate::flags::{Flag, FlagGroup, FlagScope, OutputKinds};

pub const GROUP: FlagGroup = FlagGroup {
    heading: "WGSL",
    changes_module: false,
    flags: &[Flag::switch(
        "minify",
        FlagScope::making(OutputKinds::WGSL),
        "Drop blank space and unused declarations, and shorten the names that the host cannot \
             see",
        |it| it.wgsl.minify = true,
    )],
};
