error[unsupported-by-target]: GLSL 420 does not support compute shaders
   ┌─ texel_buffers.wgsl:12:4
   │
12 │ fn main(@builtin(global_invocation_id) id: vec3u) {
   │    ^^^^
   │
   = help: the lowest versions that do are 310es and 430; `--glsl-version auto` chooses for you
