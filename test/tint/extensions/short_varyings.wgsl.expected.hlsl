error[unsupported-by-target]: HLSL output cannot have 16-bit integers
  ┌─ short_varyings.wgsl:9:4
  │
9 │ fn place(@location(0) cell: vec2<i16>) -> Varyings {
  │    ^^^^^
