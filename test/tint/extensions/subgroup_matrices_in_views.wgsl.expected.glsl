error[unsupported-by-target]: GLSL output cannot have subgroup matrices
  ┌─ subgroup_matrices_in_views.wgsl:8:7
  │
8 │   let tile = subgroupMatrixLoad<subgroup_matrix_result<f32, 8, 8>, row_major>(rows, group.x, 2);
  │       ^^^^
