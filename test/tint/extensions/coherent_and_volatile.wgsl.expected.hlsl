error[unsupported-by-target]: HLSL output cannot have `@coherent` buffers
  ┌─ coherent_and_volatile.wgsl:2:58
  │
2 │ @group(0) @binding(0) @coherent var<storage, read_write> published: array<vec4f>;
  │                                                          ^^^^^^^^^
