error[unsupported-by-target]: GLSL output cannot have 16-bit integers
   ┌─ short_varyings.wgsl:10:4
   │
10 │ fn place(@location(0) cell: vec2<i16>) -> Varyings {
   │    ^^^^^
