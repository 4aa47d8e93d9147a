error[unsupported-by-target]: shader model 5.1 does not have subgroups
  ┌─ missing_feature.wgsl:8:21
  │
8 │ fn main() { total = subgroupAdd(1u); }
  │                     ^^^^^^^^^^^^^^^
  │
  = help: choose shader model 6.0 or later, or give `--shader-model auto`
