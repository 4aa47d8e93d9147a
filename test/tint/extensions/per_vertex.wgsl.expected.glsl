error[unsupported-by-target]: GLSL output cannot have per-vertex inputs
  ┌─ per_vertex.wgsl:5:41
  │
5 │   @location(0) @interpolate(per_vertex) colors: array<vec3f, 3>,
  │                                         ^^^^^^
