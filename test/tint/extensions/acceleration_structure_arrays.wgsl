// flags hlsl: --shader-model 6.5
enable wgpu_ray_query, wgpu_binding_array;
@group(0) @binding(0) var scenes: binding_array<acceleration_structure, 4>;
@group(1) @binding(0) var<storage, read_write> out: array<f32, 8>;

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) index: u32) {
  var query: ray_query;
  rayQueryInitialize(&query, scenes[index], RayDesc(0, 0xff, 0, 9, vec3f(), vec3(0, 0, 1)));
  rayQueryProceed(&query);
  out[index] = rayQueryGetCommittedIntersection(&query).t;
}
