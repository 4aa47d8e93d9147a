error[unsupported-by-target]: GLSL output cannot have subgroup matrices
  ┌─ bytes_among_halves.wgsl:9:7
  │
9 │   let bytes = subgroupMatrixLoad<subgroup_matrix_left<i8, 8, 8>, row_major>(&halves, group.x, 4);
  │       ^^^^^
