error[unsupported-by-target]: GLSL output cannot have `debugPrintf`
  ┌─ debug_printf.wgsl:6:3
  │
6 │   debugPrintf("start");
  │   ^^^^^^^^^^^^^^^^^^^^
