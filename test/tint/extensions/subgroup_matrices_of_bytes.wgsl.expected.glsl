error[unsupported-by-target]: GLSL output cannot have subgroup matrices
  ┌─ subgroup_matrices_of_bytes.wgsl:8:7
  │
8 │   let left = subgroupMatrixLoad<subgroup_matrix_left<i8, 16, 8>, row_major>(&words, 0, 4);
  │       ^^^^
