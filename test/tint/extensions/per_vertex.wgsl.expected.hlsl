error[unsupported-by-target]: HLSL output cannot have per-vertex inputs
  ┌─ per_vertex.wgsl:4:41
  │
4 │   @location(0) @interpolate(per_vertex) colors: array<vec3f, 3>,
  │                                         ^^^^^^
