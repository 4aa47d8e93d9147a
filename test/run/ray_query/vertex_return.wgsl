// The vertices of a candidate and of a committed triangle, in object space. They are zeros at the
// wrong time, and for a box. Each point is written as the digits of its coordinates.
/* test
skip.glsl = "GLSL has no ray queries"
skip.hlsl = "Direct3D cannot return the vertices"
skip.msl = "Metal cannot return the vertices"
[[scene.instances]]
mask = 1
transform = [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 1]]
geometries = [{ triangles = [[0, 0, 2], [4, 0, 3], [0, 5, 4]], opaque = false }]
[[scene.instances]]
mask = 2
geometries = [{ boxes = [[0, 0, 4], [2, 2, 6]] }]
[out]
expect = [[0, 0, 0], [2, 403, 54], [0, 0, 0], [2, 403, 54], [0, 0, 0], [0, 0, 0]]
*/
enable wgpu_ray_query;
enable wgpu_ray_query_vertex_return;

@group(0) @binding(0) var scene: acceleration_structure<vertex_return>;
@group(0) @binding(1) var<storage, read_write> out: array<array<u32, 3>, 6>;

fn digits(points: array<vec3f, 3>) -> array<u32, 3> {
  let all = vec3u(vec3f(100, 10, 1) * mat3x3f(points[0], points[1], points[2]));
  return array(all.x, all.y, all.z);
}

@compute @workgroup_size(1)
fn main() {
  var query: ray_query<vertex_return>;
  out[0] = digits(getCommittedHitVertexPositions(&query));
  rayQueryInitialize(&query, scene, RayDesc(0, 1, 0, 100, vec3(1, 1, 0), vec3(0, 0, 1)));
  while rayQueryProceed(&query) {
    out[1] = digits(getCandidateHitVertexPositions(&query));
    rayQueryConfirmIntersection(&query);
  }
  out[2] = digits(getCandidateHitVertexPositions(&query));
  out[3] = digits(getCommittedHitVertexPositions(&query));

  rayQueryInitialize(&query, scene, RayDesc(0, 2, 0, 100, vec3(1, 1, 0), vec3(0, 0, 1)));
  while rayQueryProceed(&query) {
    out[4] = digits(getCandidateHitVertexPositions(&query));
    rayQueryGenerateIntersection(&query, 5.0);
  }
  out[5] = digits(getCommittedHitVertexPositions(&query));
}
