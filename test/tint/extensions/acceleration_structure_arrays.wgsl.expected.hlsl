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

struct TracedRay {
  float3 origin;
  float tmin;
  float3 direction;
  float tmax;
};

static const RayDesc_ preset = {0u, 255u, 0.0f, 9.0f, (float3)0, float3(0.0f, 0.0f, 1.0f)};

RaytracingAccelerationStructure scenes[4] : register(t0, space1000);
RWByteAddressBuffer out_ : register(u0, space1);

void initialize_query_scenes(inout RayQuery<RAY_FLAG_NONE> query, inout RayQueryState state, uint scene_index, RayDesc_ ray) {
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
    query.TraceRayInline(scenes[NonUniformResourceIndex(scene_index)], flags, ray.cull_mask & 255u, (RayDesc)traced);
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

[numthreads(8, 1, 1)]
void main(uint index : SV_GroupIndex) {
  RayQueryState query_state = (RayQueryState)0;
  RayQuery<RAY_FLAG_NONE> query;
  initialize_query_scenes(query, query_state, min(index, 3u), preset);
  proceed(query, query_state);
  RayIntersection result = committed_intersection(query, query_state);
  out_.Store(index * 4u, asuint(result.t));
}
