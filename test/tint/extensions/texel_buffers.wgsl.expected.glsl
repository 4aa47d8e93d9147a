error[unsupported-by-target]: GLSL output cannot have texel buffers
  ┌─ texel_buffers.wgsl:2:27
  │
2 │ @group(0) @binding(0) var colors: texel_buffer<rgba8unorm, read>;
  │                           ^^^^^^
