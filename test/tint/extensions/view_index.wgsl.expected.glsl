error[unsupported-by-target]: GLSL output cannot have `view_index`
  ┌─ view_index.wgsl:6:55
  │
6 │ fn place(@location(0) at: vec4f, @builtin(view_index) view: u32) -> @builtin(position) vec4f {
  │                                                       ^^^^
