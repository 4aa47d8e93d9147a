error[unsupported-by-target]: GLSL output cannot have subgroup matrices
  ┌─ cooperative_matrices_in_private.wgsl:5:14
  │
5 │ var<private> left: coop_mat8x8<f32, A>;
  │              ^^^^
