error[unsupported-by-target]: HLSL output cannot have task or mesh shaders
   ┌─ mesh_lines_and_points.wgsl:23:4
   │
23 │ fn draw_line() {
   │    ^^^^^^^^^
