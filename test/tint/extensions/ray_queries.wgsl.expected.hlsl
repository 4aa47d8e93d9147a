error[unsupported-by-target]: HLSL output cannot have ray queries
  ┌─ ray_queries.wgsl:2:27
  │
2 │ @group(0) @binding(0) var scene: acceleration_structure;
  │                           ^^^^^
