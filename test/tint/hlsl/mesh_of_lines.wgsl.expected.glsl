error[unsupported-by-target]: GLSL output cannot have task or mesh shaders
   ┌─ mesh_of_lines.wgsl:22:4
   │
22 │ fn main(@builtin(num_workgroups) groups: vec3u, @builtin(view_index) view: u32) {
   │    ^^^^
