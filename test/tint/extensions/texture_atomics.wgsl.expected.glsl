error[unsupported-by-target]: GLSL 310es does not support `i64` and `u64`
  ┌─ texture_atomics.wgsl:9:36
  │
9 │   textureAtomicMax(nearest, id.xy, u64(id.z) << 32);
  │                                    ^^^^^^^^^
  │
  = help: the lowest version that does is 450; `--glsl-version auto` chooses for you
