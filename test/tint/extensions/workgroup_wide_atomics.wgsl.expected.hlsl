error[unsupported-by-target]: HLSL output cannot have 64-bit atomics in workgroup memory
  ┌─ workgroup_wide_atomics.wgsl:4:16
  │
4 │ var<workgroup> nearest: atomic<u64>;
  │                ^^^^^^^
