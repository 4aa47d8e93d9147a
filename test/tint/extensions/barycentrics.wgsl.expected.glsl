error[unsupported-by-target]: GLSL output cannot have barycentric coordinates
  ┌─ barycentrics.wgsl:6:38
  │
6 │ fn perspective(@builtin(barycentric) weights: vec3f) -> @location(0) vec4f {
  │                                      ^^^^^^^
