//! The flags that say how MSL is written.

use crate::flags::flag::Takes;
use crate::flags::form::choice;
use crate::flags::scope::MSL;
use crate::flags::{Flag, FlagGroup};

pub const GROUP: FlagGroup = FlagGroup {
    heading: "MSL",
    changes_module: false,
    flags: &[
        Flag::single(
            "msl-version",
            MSL,
            "The version that the host compiles with [default: 2.4]",
            &Takes(choice("VERSION"), |it, version| it.translation.msl.version = version),
        ),
        Flag::switch(
            "threadgroup-in-kernel",
            MSL,
            "Declare workgroup memory inside the kernel, for a host that sets no threadgroup \
             length",
            |it| it.translation.msl.threadgroup_in_kernel = true,
        ),
    ],
};
