error[unsupported-by-target]: GLSL output cannot have task or mesh shaders
   ┌─ mesh_lines_and_points.wgsl:24:4
   │
24 │ fn draw_line() {
   │    ^^^^^^^^^
