error[unsupported-by-target]: GLSL 300es does not support texture gathers
  ┌─ too_old.wgsl:7:10
  │
7 │   return textureGather(0, image, nearest, vec2(0.5));
  │          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  │
  = help: the lowest versions that do are 310es and 400; `--glsl-version auto` chooses for you
