error[unsupported-by-target]: GLSL output cannot have subgroup matrices
  ┌─ matrices_between_words.wgsl:9:7
  │
9 │   let tile = subgroupMatrixLoad<subgroup_matrix_left<f16, 8, 8>, row_major>(&tiles[group.z], group.x, group.y);
  │       ^^^^
