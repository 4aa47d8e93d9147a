error[unsupported-by-target]: GLSL output cannot have `atomic<f32>`
  ┌─ float_atomics.wgsl:3:48
  │
3 │ @group(0) @binding(0) var<storage, read_write> sums: Sums;
  │                                                ^^^^
