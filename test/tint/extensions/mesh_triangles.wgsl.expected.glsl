error[unsupported-by-target]: GLSL output cannot have task or mesh shaders
   ┌─ mesh_triangles.wgsl:30:4
   │
30 │ fn cull(@builtin(local_invocation_index) index: u32, @builtin(global_invocation_id) id: vec3u) -> @builtin(mesh_task_size) vec3u {
   │    ^^^^
