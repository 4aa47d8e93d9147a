// shader model 6.0

struct Path {
  float length;
  float turns;
  float2 points[3];
};

RWByteAddressBuffer paths : register(u0, space0);
groupshared Path shared_path;

typedef float2 paths_load_result[3];
paths_load_result paths_load(uint offset) {
  float2 value[3] = {asfloat(paths.Load2(offset)), asfloat(paths.Load2(offset + 8u)), asfloat(paths.Load2(offset + 16u))};
  return value;
}

Path paths_load_1(uint offset) {
  Path value = {asfloat(paths.Load(offset)), asfloat(paths.Load(offset + 4u)), paths_load(offset + 8u)};
  return value;
}

void paths_store(uint offset, float2 value[3]) {
  paths.Store2(offset, asuint(value[0]));
  paths.Store2(offset + 8u, asuint(value[1]));
  paths.Store2(offset + 16u, asuint(value[2]));
}

void paths_store_1(uint offset, Path value) {
  paths.Store(offset, asuint(value.length));
  paths.Store(offset + 4u, asuint(value.turns));
  paths_store(offset + 8u, value.points);
}

[numthreads(1, 1, 1)]
void main(uint3 workgroup_id : SV_GroupID) {
  if (workgroup_id.x == 4294967295u) {
    return;
  }
  shared_path.length = 0.0f;
  shared_path.turns = 0.0f;
  for (uint i = 0u; i < 3u; i++) {
    shared_path.points[i] = (float2)0;
  }
  GroupMemoryBarrierWithGroupSync();
  Path path = paths_load_1(0u);
  path.length += 1.0f;
  shared_path = path;
  GroupMemoryBarrierWithGroupSync();
  Path uniform_value = shared_path;
  GroupMemoryBarrierWithGroupSync();
  paths_store_1(32u, uniform_value);
  paths_store_1(64u, (Path)0);
}
