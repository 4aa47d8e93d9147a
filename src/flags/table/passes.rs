//! The flags that say which optional passes run.

use crate::flags::scope::TARGETS;
use crate::flags::{Flag, FlagGroup, OutputKinds};

pub const GROUP: FlagGroup = FlagGroup {
    heading: "Passes",
    changes_module: false,
    flags: &[
        Flag::switch("simplify", TARGETS, "Simplify the code without changing any result", |it| {
            it.translation.simplify = true
        })
        .with_short('O')
        .may_repeat(),
        Flag::switch(
            "scalarize",
            TARGETS,
            "Call component-wise builtins one component at a time",
            |it| it.translation.scalarize = true,
        )
        .may_repeat(),
        Flag::switch(
            "strip-names",
            TARGETS,
            "Leave out every name of the source that the host does not need",
            |it| it.translation.strip_names = true,
        ),
        Flag::switch(
            "debug-info",
            TARGETS.but_not(OutputKinds::DXIL),
            "Embed the source and its lines in SPIR-V, and write `#line` in MSL, HLSL and GLSL",
            |it| it.translation.debug_info = true,
        )
        .with_short('g')
        .may_repeat(),
    ],
};
