//! Shaders that `build.rs` has compiled, so that a wrong one fails the build rather than the game.

/// `shaders/triangle.wgsl` as SPIR-V.
pub const TRIANGLE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/triangle.spv"));
/// `shaders/post/invert.wgsl` as SPIR-V.
pub const INVERT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/post/invert.spv"));

/// The structures and bindings of `shaders/triangle.wgsl`.
pub mod triangle {
    include!(concat!(env!("OUT_DIR"), "/triangle.rs"));
}

/// What to put in the uniform buffer of the triangle.
pub fn orange_paint() -> Vec<u8> {
    bytemuck::bytes_of(&triangle::Paint::new(1.0, [1.0, 0.5, 0.0])).to_vec()
}
