// flags hlsl: --shader-model 6.5
enable wgpu_ray_query;
@group(0) @binding(0) var scene: acceleration_structure;
@group(0) @binding(1) var<storage> rays: array<RayDesc>;
@group(0) @binding(2) var<storage, read_write> out: array<vec4f>;

fn consider(query: ptr<function, ray_query>) {
  let candidate = rayQueryGetCandidateIntersection(query);
  if candidate.kind == RAY_QUERY_INTERSECTION_AABB {
    rayQueryGenerateIntersection(query, 10);
  } else if candidate.front_face && candidate.barycentrics.x < 0.5 {
    rayQueryConfirmIntersection(query);
  } else if candidate.instance_custom_data == 7 {
    rayQueryTerminate(query);
  }
}

fn trace(structure: acceleration_structure, ray: RayDesc) -> RayIntersection {
  var query: ray_query;
  rayQueryInitialize(&query, structure, ray);
  while rayQueryProceed(&query) {
    consider(&query);
  }
  return rayQueryGetCommittedIntersection(&query);
}

@compute @workgroup_size(8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let hit = trace(scene, rays[id.x]);
  let ids = hit.instance_index + hit.geometry_index + hit.primitive_index;
  out[id.x] = vec4(hit.world_to_object * vec4(hit.object_to_world[3], hit.t), f32(ids));
}

@fragment
fn shadow(@location(0) at: vec3f) -> @location(0) f32 {
  let ray = RayDesc(RAY_FLAG_TERMINATE_ON_FIRST_HIT | RAY_FLAG_SKIP_AABBS, 0xff, 0.01, 100, at, vec3(0, 1, 0));
  return f32(trace(scene, ray).kind == RAY_QUERY_INTERSECTION_NONE);
}
