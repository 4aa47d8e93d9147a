//! The flags that say how SPIR-V is written.

use super::rasterization::CLAMPS_TO_VIEWPORT;
use crate::flags::flag::Takes;
use crate::flags::form::{choice, unsigned, word};
use crate::flags::scope::SPIRV;
use crate::flags::version::SPIRV_VERSION;
use crate::flags::{Flag, FlagGroup, OutputKinds, Prerequisite};

const ZEROES_WORKGROUP_MEMORY: Prerequisite = Prerequisite {
    holds: |it| it.translation.safety.workgroup_init,
    otherwise: "with `--no-workgroup-init`",
};

pub const GROUP: FlagGroup = FlagGroup {
    heading: "SPIR-V",
    changes_module: false,
    flags: &[
        Flag::single(
            "spirv-version",
            SPIRV,
            "The version to write, or `auto` for the oldest that will do [default: 1.3]",
            &SPIRV_VERSION,
        ),
        Flag::single(
            "maximal-reconvergence",
            SPIRV.and(OutputKinds::EDIT),
            "Add or remove SPV_KHR_maximal_reconvergence; the input may then be a .spv file",
            &Takes(choice("EDIT"), |it, edit| {
                it.translation.spirv.maximal_reconvergence = Some(edit)
            }),
        ),
        Flag::switch(
            "spirv-native-workgroup-init",
            SPIRV.when(ZEROES_WORKGROUP_MEMORY),
            "Have the driver zero workgroup memory (VK_KHR_zero_initialize_workgroup_memory)",
            |it| it.translation.spirv.native_workgroup_init = true,
        ),
        Flag::switch(
            "spirv-multisampled-color-inputs",
            SPIRV,
            "Read `@color` inputs from multisampled targets, at each sample",
            |it| it.translation.spirv.multisampled_color_inputs = true,
        ),
        Flag::single(
            "spirv-depth-range-offset",
            SPIRV.when(CLAMPS_TO_VIEWPORT),
            "With `--clamp-depth viewport`, read the range from push constants, at this byte \
             offset",
            &Takes(word("BYTES", unsigned), |it, offset| {
                it.translation.spirv.depth_range_offset = Some(offset)
            }),
        ),
    ],
};
