// A call at the wrong time does nothing, and gives zeros. Each pair is a hit's kind and distance.
/* test
skip.glsl = "GLSL has no ray queries"
scene.instances = [
  { mask = 1, geometries = [{ triangles = [[0, 0, 2], [4, 0, 2], [0, 4, 2]], opaque = false }] },
  { mask = 2, geometries = [{ boxes = [[0, 0, 4], [2, 2, 6]] }] },
]
distances.data = [0.5, 200.0, 0x7fc00000, 5.0, 5.5]
out.expect = [
  [0.0, 0.0], [0.0, 0.0], [0.0, 0.0], [0.0, 0.0], [0.0, 0.0], [0.0, 0.0], [0.0, 0.0],
  [0.0, 0.0], [2.0, 5.0], [0.0, 0.0], [2.0, 5.0], [0.0, 0.0], [0.0, 0.0],
]
proceeded.expect = [0, 1, 0, 0, 1, 0, 1, 0]
*/
enable wgpu_ray_query;

@group(0) @binding(0) var scene: acceleration_structure;
@group(0) @binding(1) var<storage> distances: array<f32, 5>;
@group(0) @binding(2) var<storage, read_write> out: array<vec2f, 13>;
@group(0) @binding(3) var<storage, read_write> proceeded: array<u32, 8>;

fn ray(mask: u32) -> RayDesc {
  return RayDesc(0, mask, 1, 100, vec3(1, 1, 0), vec3(0, 0, 1));
}

fn brief(hit: RayIntersection) -> vec2f {
  return vec2(f32(hit.kind), hit.t);
}

@compute @workgroup_size(1)
fn main() {
  var query: ray_query;
  // Before it has a ray.
  rayQueryConfirmIntersection(&query);
  rayQueryGenerateIntersection(&query, 5.0);
  rayQueryTerminate(&query);
  proceeded[0] = u32(rayQueryProceed(&query));
  out[0] = brief(rayQueryGetCommittedIntersection(&query));
  out[1] = brief(rayQueryGetCandidateIntersection(&query));

  // Before it proceeds.
  rayQueryInitialize(&query, scene, ray(1));
  rayQueryConfirmIntersection(&query);
  out[2] = brief(rayQueryGetCommittedIntersection(&query));
  out[3] = brief(rayQueryGetCandidateIntersection(&query));

  // A triangle cannot be generated, and nothing is committed until the end.
  proceeded[1] = u32(rayQueryProceed(&query));
  rayQueryGenerateIntersection(&query, 1.5);
  out[4] = brief(rayQueryGetCommittedIntersection(&query));

  // After the end.
  proceeded[2] = u32(rayQueryProceed(&query));
  rayQueryConfirmIntersection(&query);
  proceeded[3] = u32(rayQueryProceed(&query));
  out[5] = brief(rayQueryGetCommittedIntersection(&query));
  out[6] = brief(rayQueryGetCandidateIntersection(&query));

  // A box cannot be confirmed, nor hit before the range, after it or at NaN.
  rayQueryInitialize(&query, scene, ray(2));
  proceeded[4] = u32(rayQueryProceed(&query));
  rayQueryConfirmIntersection(&query);
  for (var i = 0; i < 3; i++) {
    let distance = distances[i];
    rayQueryGenerateIntersection(&query, distance);
  }
  proceeded[5] = u32(rayQueryProceed(&query));
  out[7] = brief(rayQueryGetCommittedIntersection(&query));

  // Nor can it be hit behind the committed hit.
  rayQueryInitialize(&query, scene, ray(2));
  proceeded[6] = u32(rayQueryProceed(&query));
  for (var i = 3; i < 5; i++) {
    let distance = distances[i];
    rayQueryGenerateIntersection(&query, distance);
  }
  proceeded[7] = u32(rayQueryProceed(&query));
  out[8] = brief(rayQueryGetCommittedIntersection(&query));
  out[9] = brief(rayQueryGetCandidateIntersection(&query));

  // A variable in a loop starts afresh on each turn.
  for (var turn = 0; turn < 3; turn++) {
    var fresh: ray_query;
    if turn == 0 {
      rayQueryInitialize(&fresh, scene, ray(2));
    }
    while rayQueryProceed(&fresh) {
      rayQueryGenerateIntersection(&fresh, 5.0);
    }
    out[10 + turn] = brief(rayQueryGetCommittedIntersection(&fresh));
  }
}
