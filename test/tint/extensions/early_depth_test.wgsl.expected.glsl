error[unsupported-by-target]: GLSL output cannot have `@early_depth_test`
  ┌─ early_depth_test.wgsl:5:4
  │
5 │ fn count() {
  │    ^^^^^
