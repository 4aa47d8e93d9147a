//! The flags that say how MSL is written.

use crate::flags::flag::Takes;
use crate::flags::form::{binding_index, pair};
use crate::flags::scope::MSL;
use crate::flags::version::MSL_VERSION;
use crate::flags::{Flag, FlagGroup};

pub const GROUP: FlagGroup = FlagGroup {
    heading: "MSL",
    changes_module: false,
    flags: &[
        Flag::single(
            "msl-version",
            MSL,
            "The version that the host compiles with, or `auto` for the oldest that will do \
             [default: 2.4]",
            &MSL_VERSION,
        ),
        Flag::switch(
            "threadgroup-in-kernel",
            MSL,
            "Declare workgroup memory inside the kernel, for a host that sets no threadgroup \
             length",
            |it| it.translation.msl.threadgroup_in_kernel = true,
        ),
        Flag::switch(
            "argument-buffers",
            MSL,
            "Take the resources of each group from one argument buffer",
            |it| it.translation.msl.argument_buffers = true,
        ),
        Flag::repeated(
            "buffer-size-index",
            MSL,
            "The element of the buffer of sizes that holds this buffer's [default: its slot]",
            &Takes(pair("G:B=INDEX", binding_index), |it, pair| {
                it.translation.msl.size_indices.extend([pair])
            }),
        ),
    ],
};
