error[unsupported-by-target]: GLSL output cannot have 16-bit integers
  ┌─ short_integer_views.wgsl:7:3
  │
7 │   bufferView<array<i16>>(&bytes, 8)[index] = i16(bufferView<vec3<u16>>(&bytes, 0).z);
  │   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
