//! The flags that say how HLSL is written.

use crate::flags::flag::Takes;
use crate::flags::form::{binding, binding_index, pair, word};
use crate::flags::scope::HLSL;
use crate::flags::version::SHADER_MODEL;
use crate::flags::{Flag, FlagGroup, OutputKinds};

pub const GROUP: FlagGroup = FlagGroup {
    heading: "HLSL",
    changes_module: false,
    flags: &[
        Flag::single(
            "shader-model",
            HLSL,
            "The newest model that the text may need: 5.x for FXC, 6.x for DXC, or `auto` for the \
             oldest 6.x that will do [default: 6.0]",
            &SHADER_MODEL,
        ),
        Flag::repeated(
            "dynamic-offset",
            HLSL.and(OutputKinds::MSL),
            "This buffer has a dynamic offset, which the shader adds to a storage buffer in HLSL, \
             and to any in Metal's argument buffers",
            &Takes(word("G:B", binding), |it, buffer| {
                it.translation.hlsl.dynamic_offsets.insert(buffer);
                it.translation.msl.dynamic_offsets.insert(buffer);
            }),
        ),
        Flag::repeated(
            "host-length",
            HLSL,
            "The length of this storage buffer is in the helper block",
            &Takes(word("G:B", binding), |it, buffer| {
                it.translation.hlsl.host_lengths.extend([buffer])
            }),
        ),
        Flag::switch(
            "sampler-heap",
            HLSL,
            "Take samplers from one heap, through a buffer of indices for each group",
            |it| it.translation.hlsl.sampler_heap = true,
        ),
        Flag::repeated(
            "sampler-index",
            HLSL,
            "The element of its group's buffer of indices that holds this sampler's",
            &Takes(pair("G:B=INDEX", binding_index), |it, pair| {
                it.translation.hlsl.sampler_indices.extend([pair])
            }),
        ),
    ],
};
