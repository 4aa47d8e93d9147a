error[unsupported-by-target]: GLSL output cannot have subgroup matrices
  ┌─ cooperative_matrices.wgsl:8:10
  │
8 │   return coopLoadT<coop_mat8x8<f32, B>>(start, 8);
  │          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
