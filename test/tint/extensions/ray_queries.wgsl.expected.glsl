error[unsupported-by-target]: GLSL output cannot have ray queries
  ┌─ ray_queries.wgsl:3:27
  │
3 │ @group(0) @binding(0) var scene: acceleration_structure;
  │                           ^^^^^
