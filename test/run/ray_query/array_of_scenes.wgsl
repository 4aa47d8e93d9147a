// Each pixel traces in its own scene, and an index past the end takes the last.
/* test
skip.hlsl = "dxil-spirv takes an array of scenes only from a heap"
skip.glsl = "GLSL has no ray queries"
scenes.elements = [
  { instances = [{ geometries = [{ triangles = [[0, 0, 2], [4, 0, 2], [0, 4, 2]] }] }] },
  { instances = [{ geometries = [{ triangles = [[0, 0, 3], [4, 0, 3], [0, 4, 3]] }] }] },
  { instances = [{ geometries = [{ triangles = [[0, 0, 5], [4, 0, 5], [0, 4, 5]] }] }] },
]
color = { size = [4, 1], format = "r32float", expect = [2.0, 3.0, 5.0, 5.0] }
*/
enable wgpu_ray_query;
enable wgpu_binding_array;

@group(0) @binding(0) var scenes: binding_array<acceleration_structure, 3>;

@fragment
fn main(@builtin(position) position: vec4f) -> @location(0) f32 {
  var query: ray_query;
  rayQueryInitialize(&query, scenes[u32(position.x)], RayDesc(0, 0xff, 0, 9, vec3(1, 1, 0), vec3(0, 0, 1)));
  while rayQueryProceed(&query) {}
  return rayQueryGetCommittedIntersection(&query).t;
}
