error[unsupported-by-target]: HLSL output cannot have `@early_depth_test`
  ┌─ early_depth_test.wgsl:5:4
  │
5 │ fn count() {
  │    ^^^^^
