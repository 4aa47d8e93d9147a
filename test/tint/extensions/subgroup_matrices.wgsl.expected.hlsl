error[unsupported-by-target]: HLSL output cannot have subgroup matrices
   ┌─ subgroup_matrices.wgsl:15:10
   │
15 │   return subgroupMatrixLoad<Left, row_major>(source, offset, stride);
   │          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
