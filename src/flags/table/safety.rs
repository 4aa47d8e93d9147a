//! The flags that say which safety measures are off.

use crate::flags::flag::Takes;
use crate::flags::form::{from_str, word};
use crate::flags::scope::{MODULE, TARGETS};
use crate::flags::{Flag, FlagGroup};

pub const GROUP: FlagGroup = FlagGroup {
    heading: "Safety (turn off only for shaders that you trust)",
    changes_module: false,
    flags: &[
        Flag::switch(
            "no-bounds-checks",
            TARGETS,
            "Do not keep indices and texel addresses within bounds",
            |it| it.translation.safety.bounds_checks = false,
        ),
        Flag::switch("no-loop-guards", TARGETS, "Do not make every loop end", |it| {
            it.translation.safety.loop_guards = false
        }),
        Flag::switch(
            "no-arithmetic-guards",
            TARGETS,
            "Do not guard integer division, shifts, conversions from floats and signed overflow",
            |it| it.translation.safety.arithmetic_guards = false,
        ),
        Flag::switch("no-workgroup-init", TARGETS, "Do not zero workgroup memory", |it| {
            it.translation.safety.workgroup_init = false
        }),
        Flag::single(
            "budget",
            MODULE,
            "Allow this much work for checking a shader, and for each output, instead of an \
             amount that grows with its size",
            &Takes(word("UNITS", from_str), |it, units| {
                it.module.budget = Some(units);
                it.translation.budget = Some(units);
            }),
        ),
    ],
};
