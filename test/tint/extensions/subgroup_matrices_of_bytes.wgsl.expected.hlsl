error[unsupported-by-target]: HLSL output cannot have subgroup matrices
  ┌─ subgroup_matrices_of_bytes.wgsl:7:7
  │
7 │   let left = subgroupMatrixLoad<subgroup_matrix_left<i8, 16, 8>, row_major>(&words, 0, 4);
  │       ^^^^
