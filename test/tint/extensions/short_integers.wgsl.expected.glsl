error[unsupported-by-target]: GLSL output cannot have 16-bit integers
  ┌─ short_integers.wgsl:7:48
  │
7 │ @group(0) @binding(0) var<storage, read_write> values: Values;
  │                                                ^^^^^^
