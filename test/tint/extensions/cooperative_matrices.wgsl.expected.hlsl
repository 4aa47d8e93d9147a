error[unsupported-by-target]: HLSL output cannot have subgroup matrices
  ┌─ cooperative_matrices.wgsl:7:10
  │
7 │   return coopLoadT<coop_mat8x8<f32, B>>(start, 8);
  │          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
