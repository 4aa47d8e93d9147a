//! The flags that say how host code is written.

use crate::flags::flag::Takes;
use crate::flags::form::{from_str, word};
use crate::flags::{Flag, FlagGroup, FlagScope, OutputKinds};

pub const GROUP: FlagGroup = FlagGroup {
    heading: "Host code",
    changes_module: false,
    flags: &[
        Flag::switch(
            "glam",
            FlagScope::making(OutputKinds::RUST),
            "Use glam's vectors and matrices wherever they are laid out as WGSL's are",
            |it| it.host_code.glam = true,
        ),
        Flag::single(
            "c-prefix",
            FlagScope::making(OutputKinds::C),
            "Start every name in a C header with this",
            &Takes(word("PREFIX", from_str), |it, prefix| it.host_code.c_prefix = prefix),
        ),
    ],
};
