error[unsupported-by-target]: HLSL output cannot have `@color` inputs
   ┌─ framebuffer_fetch.wgsl:11:19
   │
11 │ fn main(@color(0) below: vec4f, earlier: Earlier, @color(2) cell: vec2i) -> @location(0) vec4f {
   │                   ^^^^^
