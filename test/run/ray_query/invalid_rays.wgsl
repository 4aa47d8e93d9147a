// A ray that is not valid is not traced. The first and the last are valid: one of them never ends,
// and has flags that mean nothing. Each result is the hit's distance, or 0.
/* test
skip.glsl = "GLSL has no ray queries"
scene.instances = [{ geometries = [{ triangles = [[0, 0, 2], [4, 0, 2], [0, 4, 2]] }] }]
rays.data = [
  [0, 0xff, 0.0, 9.0, 1.0, 1.0, 0.0, 0, 0.0, 0.0, 1.0, 0],
  [0, 0xff, -1.0, 9.0, 1.0, 1.0, 0.0, 0, 0.0, 0.0, 1.0, 0],
  [0, 0xff, 9.0, 1.0, 1.0, 1.0, 0.0, 0, 0.0, 0.0, 1.0, 0],
  [0, 0xff, nan, 9.0, 1.0, 1.0, 0.0, 0, 0.0, 0.0, 1.0, 0],
  [0, 0xff, 0.0, nan, 1.0, 1.0, 0.0, 0, 0.0, 0.0, 1.0, 0],
  [0, 0xff, inf, inf, 1.0, 1.0, 0.0, 0, 0.0, 0.0, 1.0, 0],
  [0, 0xff, 0.0, 9.0, nan, 1.0, 0.0, 0, 0.0, 0.0, 1.0, 0],
  [0, 0xff, 0.0, 9.0, 1.0, 1.0, -inf, 0, 0.0, 0.0, 1.0, 0],
  [0, 0xff, 0.0, 9.0, 1.0, 1.0, 0.0, 0, 0.0, nan, 1.0, 0],
  [0, 0xff, 0.0, 9.0, 1.0, 1.0, 0.0, 0, 0.0, 0.0, inf, 0],
  [0, 0xff, 0.0, 9.0, 1.0, 1.0, 0.0, 0, 0.0, 0.0, 0.0, 0],
  [0x3, 0xff, 0.0, 9.0, 1.0, 1.0, 0.0, 0, 0.0, 0.0, 1.0, 0],
  [0x81, 0xff, 0.0, 9.0, 1.0, 1.0, 0.0, 0, 0.0, 0.0, 1.0, 0],
  [0x30, 0xff, 0.0, 9.0, 1.0, 1.0, 0.0, 0, 0.0, 0.0, 1.0, 0],
  [0x300, 0xff, 0.0, 9.0, 1.0, 1.0, 0.0, 0, 0.0, 0.0, 1.0, 0],
  [0xfffffc00, 0xff, 0.0, inf, 1.0, 1.0, 0.0, 0, 0.0, 0.0, 1.0, 0],
]
out.expect = [2.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 2.0]
*/
enable wgpu_ray_query;

@group(0) @binding(0) var scene: acceleration_structure;
@group(0) @binding(1) var<storage> rays: array<RayDesc>;
@group(0) @binding(2) var<storage, read_write> out: array<f32>;

@compute @workgroup_size(16)
fn main(@builtin(local_invocation_index) index: u32) {
  var query: ray_query;
  rayQueryInitialize(&query, scene, rays[index]);
  while rayQueryProceed(&query) {
    rayQueryConfirmIntersection(&query);
  }
  out[index] = rayQueryGetCommittedIntersection(&query).t;
}
