// The members of a committed hit. The nearest triangle is the second of the second geometry of an
// instance that is doubled in size and moved along z.
/* test
skip.glsl = "GLSL has no ray queries"
[[scene.instances]]
custom_data = 7
geometries = [{ triangles = [[0, 0, 9], [4, 0, 9], [0, 4, 9]] }]
[[scene.instances]]
custom_data = 0xabcdef
transform = [[2, 0, 0, 0], [0, 2, 0, 0], [0, 0, 2, 1]]
geometries = [
  { triangles = [[0, 0, 3], [2, 0, 3], [0, 2, 3]] },
  { triangles = [[[8, 8, 1], [9, 8, 1], [8, 9, 1]], [[0, 0, 2], [2, 0, 2], [0, 2, 2]]] },
]
[words]
expect = [1, 0xabcdef, 1, 1, 1, 0]
[floats]
expect = [[2.5, 0.25, 0.5], [2.0, 4.0, 7.0], [0.5, 1.0, 2.0]]
*/
enable wgpu_ray_query;

@group(0) @binding(0) var scene: acceleration_structure;
@group(0) @binding(1) var<storage, read_write> words: array<u32, 6>;
@group(0) @binding(2) var<storage, read_write> floats: array<f32, 9>;

@compute @workgroup_size(1)
fn main() {
  var query: ray_query;
  rayQueryInitialize(&query, scene, RayDesc(RAY_FLAG_NONE, 0xff, 0, 100, vec3(1, 2, 0), vec3(0, 0, 2)));
  while rayQueryProceed(&query) {}
  let hit = rayQueryGetCommittedIntersection(&query);
  words = array(
    hit.kind, hit.instance_custom_data, hit.instance_index,
    hit.geometry_index, hit.primitive_index, u32(hit.front_face),
  );
  let outward = hit.object_to_world * vec4(1, 2, 3, 1);
  let inward = hit.world_to_object * vec4(1, 2, 5, 1);
  floats = array(
    hit.t, hit.barycentrics.x, hit.barycentrics.y,
    outward.x, outward.y, outward.z, inward.x, inward.y, inward.z,
  );
}
