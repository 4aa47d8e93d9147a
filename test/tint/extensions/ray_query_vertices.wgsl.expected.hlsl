error[unsupported-by-target]: HLSL output cannot have ray queries that return vertices
  ┌─ ray_query_vertices.wgsl:7:7
  │
7 │   var query: ray_query<vertex_return>;
  │       ^^^^^
