error[unsupported-by-target]: HLSL output cannot have `draw_index`
  ┌─ draw_index.wgsl:5:54
  │
5 │ fn main(@location(0) at: vec4f, @builtin(draw_index) draw: u32) -> @builtin(position) vec4f {
  │                                                      ^^^^
