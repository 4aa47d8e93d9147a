// The shader decides on a triangle that is not opaque, and on a box. Each row has the number of
// candidates, then the kind, the distance and the instance of the committed hit.
/* test
skip.glsl = "GLSL has no ray queries"
scene.instances = [
  { mask = 1, geometries = [{ triangles = [[0, 0, 2], [4, 0, 2], [0, 4, 2]], opaque = false }] },
  { mask = 2, geometries = [{ boxes = [[0, 0, 4], [2, 2, 6]] }] },
]
out.expect = [
  [1.0, 0.0, 0.0, 0.0], [1.0, 1.0, 2.0, 0.0], [1.0, 0.0, 0.0, 0.0], [1.0, 2.0, 4.5, 1.0],
  [2.0, 0.0, 0.0, 0.0], [1.0, 0.0, 0.0, 0.0],
]
seen.expect = [[1.0, 2.0, 0.25, 0.5], [3.0, 0.0, 0.0, 0.0]]
*/
enable wgpu_ray_query;

@group(0) @binding(0) var scene: acceleration_structure;
@group(0) @binding(1) var<storage, read_write> out: array<vec4f, 6>;
@group(0) @binding(2) var<storage, read_write> seen: array<vec4f, 2>;

const IGNORE = 0;
const ACCEPT = 1;
const STOP = 2;

fn trace(mask: u32, choice: i32) -> vec4f {
  var query: ray_query;
  rayQueryInitialize(&query, scene, RayDesc(0, mask, 0, 100, vec3(1, 2, 0) - vec3(0, 1, 0) * f32(mask > 1), vec3(0, 0, 1)));
  var count = 0.0;
  while rayQueryProceed(&query) {
    count += 1;
    let candidate = rayQueryGetCandidateIntersection(&query);
    if mask < 3 {
      seen[candidate.instance_index] = vec4(f32(candidate.kind), candidate.t, candidate.barycentrics);
    }
    if choice == STOP {
      rayQueryTerminate(&query);
    } else if choice == ACCEPT && candidate.kind == RAY_QUERY_INTERSECTION_AABB {
      rayQueryGenerateIntersection(&query, 4.5);
    } else if choice == ACCEPT {
      rayQueryConfirmIntersection(&query);
    }
  }
  let hit = rayQueryGetCommittedIntersection(&query);
  return vec4(count, f32(hit.kind), hit.t, f32(hit.instance_index));
}

@compute @workgroup_size(1)
fn main() {
  out = array(trace(1, IGNORE), trace(1, ACCEPT), trace(2, IGNORE), trace(2, ACCEPT), trace(3, IGNORE), trace(3, STOP));
}
