error[unsupported-by-target]: HLSL output cannot have subgroup operations in vertex shaders
  ┌─ subgroups_in_vertex.wgsl:5:4
  │
5 │ fn main(@location(0) at: vec4f, @location(1) lane: u32) -> @builtin(position) vec4f {
  │    ^^^^
