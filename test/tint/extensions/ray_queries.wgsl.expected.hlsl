// shader model 6.5

struct RayDesc_ {
  uint flags;
  uint cull_mask;
  float tmin;
  float tmax;
  float3 origin;
  float3 dir;
};

struct RayIntersection {
  uint kind;
  float t;
  uint instance_custom_data;
  uint instance_index;
  uint sbt_record_offset;
  uint geometry_index;
  uint primitive_index;
  float2 barycentrics;
  bool front_face;
  float4x3 object_to_world;
  float4x3 world_to_object;
};

struct RayQueryState {
  uint phase;
  bool is_ending;
  float tmin;
  float tmax;
};

struct shadow_inputs {
  float4 position : SV_Position;
  float3 at : TEXCOORD0;
};

struct TracedRay {
  float3 origin;
  float tmin;
  float3 direction;
  float tmax;
};

RaytracingAccelerationStructure scene : register(t0, space0);
ByteAddressBuffer rays : register(t1, space0);
RWByteAddressBuffer out_ : register(u2, space0);
static uint rays_size;
static uint out_size;

RayDesc_ rays_load(uint offset) {
  RayDesc_ value = {rays.Load(offset), rays.Load(offset + 4u), asfloat(rays.Load(offset + 8u)), asfloat(rays.Load(offset + 12u)), asfloat(rays.Load3(offset + 16u)), asfloat(rays.Load3(offset + 32u))};
  return value;
}

void initialize_query(inout RayQuery<RAY_FLAG_NONE> query, inout RayQueryState state, RaytracingAccelerationStructure scene_1, RayDesc_ ray) {
  uint flags = ray.flags & 1023u;
  float tmin = ray.tmin;
  float tmax = ray.tmax;
  float3 origin = ray.origin;
  float3 direction = ray.dir;
  bool is_valid = ((flags & 768u & ((flags & 768u) - 1u)) == 0u) & ((flags & 304u & ((flags & 304u) - 1u)) == 0u) & ((flags & 195u & ((flags & 195u) - 1u)) == 0u) & (((asuint(tmin) & 2147483647u) < 2139095040u) & (0.0f <= tmin)) & (((asuint(tmax) & 2147483647u) <= 2139095040u) & (tmin <= tmax)) & all(((asuint(origin) & (uint3)2147483647u) < (uint3)2139095040u) & ((asuint(direction) & (uint3)2147483647u) < (uint3)2139095040u)) & !all((asuint(direction) & (uint3)2139095040u) == (uint3)0);
  RayQueryState value = {select(is_valid, 1u, 0u), false, tmin, tmax};
  state = value;
  if (is_valid) {
    TracedRay traced = {origin, tmin, direction, tmax};
    query.TraceRayInline(scene_1, flags, ray.cull_mask & 255u, (RayDesc)traced);
  }
}

bool proceed(inout RayQuery<RAY_FLAG_NONE> query, inout RayQueryState state) {
  bool found = false;
  if ((state.phase == 1u) | (state.phase == 2u)) {
    if (!state.is_ending) {
      found = query.Proceed();
    }
    state.phase = select(found, 2u, 3u);
  }
  return found;
}

RayIntersection candidate_intersection(inout RayQuery<RAY_FLAG_NONE> query, RayQueryState state) {
  RayIntersection hit = (RayIntersection)0;
  if (state.phase == 2u) {
    bool is_triangle = query.CandidateType() == CANDIDATE_NON_OPAQUE_TRIANGLE;
    uint kind = select(is_triangle, 1u, 3u);
    hit.kind = kind;
    hit.instance_custom_data = query.CandidateInstanceID();
    hit.instance_index = query.CandidateInstanceIndex();
    hit.sbt_record_offset = query.CandidateInstanceContributionToHitGroupIndex();
    hit.geometry_index = query.CandidateGeometryIndex();
    hit.primitive_index = query.CandidatePrimitiveIndex();
    hit.object_to_world = query.CandidateObjectToWorld4x3();
    hit.world_to_object = query.CandidateWorldToObject4x3();
    if (kind == 1u) {
      hit.t = query.CandidateTriangleRayT();
      hit.barycentrics = query.CandidateTriangleBarycentrics();
      hit.front_face = query.CandidateTriangleFrontFace();
    }
  }
  return hit;
}

void generate_intersection(inout RayQuery<RAY_FLAG_NONE> query, RayQueryState state, float t) {
  if (state.phase == 2u) {
    float nearest = state.tmax;
    uint kind = query.CommittedStatus();
    if (kind != 0u) {
      nearest = query.CommittedRayT();
    }
    bool is_triangle = query.CandidateType() == CANDIDATE_NON_OPAQUE_TRIANGLE;
    if (!is_triangle & (((asuint(t) & 2147483647u) < 2139095040u) & (state.tmin <= t) & (t <= nearest))) {
      query.CommitProceduralPrimitiveHit(t);
    }
  }
}

void confirm_intersection(inout RayQuery<RAY_FLAG_NONE> query, RayQueryState state) {
  if (state.phase == 2u) {
    bool is_triangle = query.CandidateType() == CANDIDATE_NON_OPAQUE_TRIANGLE;
    if (is_triangle) {
      query.CommitNonOpaqueTriangleHit();
    }
  }
}

void terminate_query(inout RayQuery<RAY_FLAG_NONE> query, inout RayQueryState state) {
  state.is_ending = true;
}

void consider(inout RayQuery<RAY_FLAG_NONE> query, inout RayQueryState query_state) {
  RayIntersection candidate = candidate_intersection(query, query_state);
  if (candidate.kind == 3u) {
    generate_intersection(query, query_state, 10.0f);
  } else if (candidate.front_face && candidate.barycentrics.x < 0.5f) {
    confirm_intersection(query, query_state);
  } else if (candidate.instance_custom_data == 7u) {
    terminate_query(query, query_state);
  }
}

RayIntersection committed_intersection(inout RayQuery<RAY_FLAG_NONE> query, RayQueryState state) {
  RayIntersection hit = (RayIntersection)0;
  if (state.phase == 3u) {
    uint kind = query.CommittedStatus();
    hit.kind = kind;
    if (kind != 0u) {
      hit.t = query.CommittedRayT();
      hit.instance_custom_data = query.CommittedInstanceID();
      hit.instance_index = query.CommittedInstanceIndex();
      hit.sbt_record_offset = query.CommittedInstanceContributionToHitGroupIndex();
      hit.geometry_index = query.CommittedGeometryIndex();
      hit.primitive_index = query.CommittedPrimitiveIndex();
      hit.object_to_world = query.CommittedObjectToWorld4x3();
      hit.world_to_object = query.CommittedWorldToObject4x3();
    }
    if (kind == 1u) {
      hit.barycentrics = query.CommittedTriangleBarycentrics();
      hit.front_face = query.CommittedTriangleFrontFace();
    }
  }
  return hit;
}

RayIntersection trace(RaytracingAccelerationStructure structure, RayDesc_ ray) {
  RayQueryState query_state = (RayQueryState)0;
  RayQuery<RAY_FLAG_NONE> query;
  initialize_query(query, query_state, structure, ray);
  uint2 turns_left = (uint2)4294967295u; // Loop guard: makes sure that the next loop ends.
  while (true) {
    bool result = proceed(query, query_state);
    if (!result) {
      break;
    }
    turns_left.x--;
    turns_left.y -= uint(turns_left.x == 0u);
    if (turns_left.y == 0u) {
      break;
    }
    consider(query, query_state);
  }
  return committed_intersection(query, query_state);
}

[numthreads(8, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint view_bytes = 0u;
  rays.GetDimensions(view_bytes);
  rays_size = view_bytes;
  out_.GetDimensions(view_bytes);
  out_size = view_bytes;
  RayIntersection hit = trace(scene, rays_load(min(id.x, rays_size / 48u - 1u) * 48u));
  uint ids = hit.instance_index + hit.geometry_index + hit.primitive_index;
  out_.Store4(min(id.x, out_size / 16u - 1u) * 16u, asuint(float4(mul(float4(hit.object_to_world[3], hit.t), hit.world_to_object), float(ids))));
}

float shadow(shadow_inputs inputs) : SV_Target0 {
  float3 at = inputs.at;
  RayDesc_ ray = {516u, 255u, 0.01f, 100.0f, at, float3(0.0f, 1.0f, 0.0f)};
  RayIntersection result = trace(scene, ray);
  return float(result.kind == 0u);
}
