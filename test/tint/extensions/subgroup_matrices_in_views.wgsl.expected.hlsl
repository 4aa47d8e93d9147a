error[unsupported-by-target]: HLSL output cannot have subgroup matrices
  ┌─ subgroup_matrices_in_views.wgsl:7:7
  │
7 │   let tile = subgroupMatrixLoad<subgroup_matrix_result<f32, 8, 8>, row_major>(rows, group.x, 2);
  │       ^^^^
