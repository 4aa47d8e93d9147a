error[unsupported-by-target]: GLSL output cannot have `debugPrintf`
  ┌─ debug_printf.wgsl:5:3
  │
5 │   debugPrintf("start");
  │   ^^^^^^^^^^^^^^^^^^^^
