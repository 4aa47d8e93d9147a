error[unsupported-by-target]: HLSL output cannot have `subgroupBarrier`
  ┌─ subgroup_barrier.wgsl:9:3
  │
9 │   subgroupBarrier();
  │   ^^^^^^^^^^^^^^^^^
