// Masks, ranges and flags choose among three triangles, and each invocation traces its own ray. Seen
// from the origin, the triangle at z = 3 faces forward, and the others backward. A miss gives -1.
/* test
skip.glsl = "GLSL has no ray queries"
scene.instances = [
  { mask = 1, geometries = [{ triangles = [[0, 0, 2], [4, 0, 2], [0, 4, 2]] }] },
  { mask = 2, geometries = [{ triangles = [[0, 0, 3], [0, 4, 3], [4, 0, 3]] }] },
  { mask = 4, geometries = [{ triangles = [[0, 0, 5], [4, 0, 5], [0, 4, 5]], opaque = false }] },
]
rays.data = [
  [0, 0xff, 0.0, 9.0], [0, 6, 0.0, 9.0], [0, 0x100, 0.0, 9.0], [0, 0xff, 2.5, 9.0], [0, 0xff, 0.0, 1.5],
  [0x10, 0xff, 0.0, 9.0], [0x20, 6, 0.0, 9.0], [0x21, 6, 0.0, 9.0], [0x100, 0xff, 0.0, 9.0],
]
out.expect = [2.0, 3.0, -1.0, 3.0, -1.0, 3.0, -1.0, 5.0, -1.0]
*/
enable wgpu_ray_query;

struct Ray { flags: u32, mask: u32, near: f32, far: f32 }

@group(0) @binding(0) var scene: acceleration_structure;
@group(0) @binding(1) var<storage> rays: array<Ray>;
@group(0) @binding(2) var<storage, read_write> out: array<f32>;

fn distance_in(world: acceleration_structure, ray: Ray) -> f32 {
  var query: ray_query;
  rayQueryInitialize(&query, world, RayDesc(ray.flags, ray.mask, ray.near, ray.far, vec3(1, 1, 0), vec3(0, 0, 1)));
  while rayQueryProceed(&query) {}
  let hit = rayQueryGetCommittedIntersection(&query);
  return select(hit.t, -1, hit.kind == RAY_QUERY_INTERSECTION_NONE);
}

@compute @workgroup_size(9)
fn main(@builtin(local_invocation_index) index: u32) {
  out[index] = distance_in(scene, rays[index]);
}
