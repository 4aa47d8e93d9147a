// shader model 6.0

struct Path {
  float length;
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
  Path value = {asfloat(paths.Load(offset)), paths_load(offset + 8u)};
  return value;
}

void paths_store(uint offset, float2 value[3]) {
  paths.Store2(offset, asuint(value[0]));
  paths.Store2(offset + 8u, asuint(value[1]));
  paths.Store2(offset + 16u, asuint(value[2]));
}

[numthreads(1, 1, 1)]
void main(uint3 workgroup_id : SV_GroupID) {
  if (workgroup_id.x == 4294967295u) {
    return;
  }
  shared_path.length = 0.0f;
  for (uint i = 0u; i < 3u; i++) {
    shared_path.points[i] = (float2)0;
  }
  GroupMemoryBarrierWithGroupSync();
  Path path = paths_load_1(0u);
  path.length += 1.0f;
  shared_path = path;
  GroupMemoryBarrierWithGroupSync();
  float2 uniform_value[3] = shared_path.points;
  GroupMemoryBarrierWithGroupSync();
  paths_store(40u, uniform_value);
}
