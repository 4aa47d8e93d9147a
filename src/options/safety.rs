//! The measures that make an untrusted shader safe.

/// Safety measures. All are on by default; turn them off only for shaders that you trust.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Safety {
    /// Keep every index, texel address and lane of a subgroup within bounds.
    pub bounds_checks: bool,
    /// Make every loop end, so that no downstream compiler can reason from one that does not.
    pub loop_guards: bool,
    /// Give WGSL's result for integer division by zero, a shift count past the width, a float
    /// outside an integer type, and signed overflow. Bounds checks and loop guards rely on those
    /// results, so without this they hold only for a shader that meets none of these cases.
    pub arithmetic_guards: bool,
    /// Zero workgroup memory before a compute shader runs.
    pub workgroup_init: bool,
}

impl Default for Safety {
    fn default() -> Self {
        Self {
            bounds_checks: true,
            loop_guards: true,
            arithmetic_guards: true,
            workgroup_init: true,
        }
    }
}
