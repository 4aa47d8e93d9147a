error[unsupported-by-target]: GLSL output cannot have ray queries
  ┌─ acceleration_structure_arrays.wgsl:3:27
  │
3 │ @group(0) @binding(0) var scenes: binding_array<acceleration_structure, 4>;
  │                           ^^^^^^
