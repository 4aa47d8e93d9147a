// A candidate and a committed hit both have their instance's offset into the table of shaders.
/* test
skip.glsl = "GLSL has no ray queries"
skip.msl = "Metal's queries do not have this offset"
[[scene.instances]]
record_offset = 0x123456
geometries = [{ triangles = [[0, 0, 9], [4, 0, 9], [0, 4, 9]], opaque = false }]
[offsets]
expect = [0x123456, 0x123456]
*/
enable wgpu_ray_query;

@group(0) @binding(0) var scene: acceleration_structure;
@group(0) @binding(1) var<storage, read_write> offsets: vec2u;

@compute @workgroup_size(1)
fn main() {
  var query: ray_query;
  rayQueryInitialize(&query, scene, RayDesc(RAY_FLAG_NONE, 0xff, 0, 100, vec3(1, 2, 0), vec3(0, 0, 1)));
  while rayQueryProceed(&query) {
    offsets.x = rayQueryGetCandidateIntersection(&query).sbt_record_offset;
    rayQueryConfirmIntersection(&query);
  }
  offsets.y = rayQueryGetCommittedIntersection(&query).sbt_record_offset;
}
