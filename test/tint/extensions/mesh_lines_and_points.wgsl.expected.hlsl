error[unsupported-by-target]: Direct3D does not have meshes of points
   ┌─ mesh_lines_and_points.wgsl:29:4
   │
29 │ fn draw_point(@builtin(num_workgroups) groups: vec3u) {
   │    ^^^^^^^^^^
