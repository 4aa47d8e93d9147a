//! The flags that say how GLSL is written.

use crate::flags::flag::Takes;
use crate::flags::form::{from_str, word};
use crate::flags::scope::GLSL;
use crate::flags::version::GLSL_VERSION;
use crate::flags::{Flag, FlagGroup};

pub const GROUP: FlagGroup = FlagGroup {
    heading: "GLSL",
    changes_module: false,
    flags: &[
        Flag::single(
            "glsl-version",
            GLSL,
            "The version to write, or `auto` for the oldest that will do; WebGL 2 takes 300es \
             [default: 310es]",
            &GLSL_VERSION,
        ),
        Flag::switch(
            "keep-clip-y",
            GLSL,
            "Leave the position's Y as it is, so that row 0 of a framebuffer is the bottom one",
            |it| it.translation.glsl.convert_y = false,
        ),
        Flag::switch(
            "keep-clip-depth",
            GLSL,
            "Leave the position's depth from 0 to 1, for a host that sets glClipControl",
            |it| it.translation.glsl.convert_depth = false,
        ),
        Flag::switch(
            "immediates-as-uniform",
            GLSL,
            "Take immediate data from a plain uniform, instead of a uniform block",
            |it| it.translation.glsl.immediates_as_uniform = true,
        ),
        Flag::switch(
            "first-instance-as-uniform",
            GLSL,
            "Take the first instance from a plain uniform, as wgpu sets it, instead of the helper \
             block",
            |it| it.translation.glsl.first_instance_as_uniform = true,
        ),
        Flag::single(
            "view-count",
            GLSL,
            "How many views a draw has [default: 2 for a vertex shader that reads view_index]",
            &Takes(word("COUNT", from_str), |it, count| {
                it.translation.glsl.view_count = Some(count)
            }),
        ),
    ],
};
