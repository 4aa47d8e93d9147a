//! Shaders that `build.rs` has compiled, so that a wrong one fails the build rather than the game.

/// `shaders/triangle.wgsl` as SPIR-V.
pub const TRIANGLE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/triangle.spv"));
/// `shaders/post/invert.wgsl` as SPIR-V.
pub const INVERT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/post/invert.spv"));
