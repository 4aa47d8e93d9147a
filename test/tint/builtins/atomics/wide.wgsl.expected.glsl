error[unsupported-by-target]: GLSL 310es does not support 64-bit atomics
  ┌─ wide.wgsl:5:48
  │
5 │ @group(0) @binding(0) var<storage, read_write> bounds: array<atomic<vec2u>, 2>;
  │                                                ^^^^^^
  │
  = help: the lowest version that does is 450; `--glsl-version auto` chooses for you
