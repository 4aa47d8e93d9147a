//! The rows, in a file for each heading of the help.
//!
//! A row gives a flag's name, what it applies to, its help, and what it takes and sets.

mod device;
mod glsl;
mod hlsl;
mod host_code;
mod language;
mod msl;
mod passes;
mod pipeline;
mod rasterization;
mod safety;
mod slots;
mod sources;
mod spirv;
mod wgsl;

use super::FlagGroup;

/// In the order of the help.
pub static FLAG_GROUPS: &[FlagGroup] = &[
    sources::GROUP,
    language::GROUP,
    pipeline::GROUP,
    device::GROUP,
    slots::GROUP,
    rasterization::GROUP,
    safety::GROUP,
    passes::GROUP,
    spirv::GROUP,
    msl::GROUP,
    glsl::GROUP,
    hlsl::GROUP,
    wgsl::GROUP,
    host_code::GROUP,
];
