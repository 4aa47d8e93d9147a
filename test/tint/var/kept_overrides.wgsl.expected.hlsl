error[unsupported-by-target]: the override `slot` cannot be kept in HLSL
  ┌─ kept_overrides.wgsl:3:10
  │
3 │ override slot: u32;
  │          ^^^^
  │
  = note: only SPIR-V and MSL have constants that a pipeline can set
  = help: give it a value, as in `--override slot=VALUE`
