error[unsupported-by-target]: GLSL output cannot have subgroup matrices
   ┌─ subgroup_matrices.wgsl:16:10
   │
16 │   return subgroupMatrixLoad<Left, row_major>(source, offset, stride);
   │          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
