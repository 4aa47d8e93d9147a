error[unsupported-by-target]: GLSL output cannot have `subgroupBarrier`
  ┌─ subgroup_barrier.wgsl:9:3
  │
9 │   subgroupBarrier();
  │   ^^^^^^^^^^^^^^^^^
