enable wgpu_ray_query, wgpu_ray_query_vertex_return;
@group(0) @binding(0) var scene: acceleration_structure<vertex_return>;
@group(0) @binding(1) var<storage, read_write> out: array<vec3f, 3>;

@compute @workgroup_size(1)
fn main() {
  var query: ray_query<vertex_return>;
  rayQueryInitialize(&query, scene, RayDesc(RAY_FLAG_FORCE_NO_OPAQUE, 1, 0, 9, out[0], out[1]));
  while rayQueryProceed(&query) {
    if getCandidateHitVertexPositions(&query)[2].y > 0 {
      rayQueryConfirmIntersection(&query);
    }
  }
  out = getCommittedHitVertexPositions(&query);
}
