// shader model 6.0

struct main_inputs {
  float4 position : SV_Position;
  nointerpolation uint material : TEXCOORD0;
};

ByteAddressBuffer materials : register(t0, space0);
static uint subgroup_size;
static uint subgroup_lane;
static uint own_lane;

bool is_active(uint lane) {
  uint4 lanes = WaveActiveBallot(true);
  return (lane < 128u) & (((lanes[(lane >> 5u) & 3u] >> (lane & 31u)) & 1u) != 0u);
}

float shared_load(uint material, float light) {
  float result = WaveActiveMax(light);
  return asfloat(materials.Load(min(material, 15u) * 4u)) * result;
}

float own_load(uint material, float light) {
  return asfloat(materials.Load(min(material, 15u) * 4u)) * light;
}

float main(main_inputs inputs) : SV_Target0 {
  uint material = inputs.material;
  uint size = WaveGetLaneCount();
  uint lane = WaveGetLaneIndex();
  own_lane = lane;
  subgroup_size = size;
  subgroup_lane = lane;
  float result = 0.0f;
  float result_1 = 0.0f;
  uint size_1 = subgroup_size;
  uint active = WaveActiveSum(1u);
  if (active == size_1) {
    bool waiting = true;
    for (uint i = 0u; i < size_1; i++) {
      uint leader = WaveActiveMin(select(waiting, subgroup_lane, size_1));
      if (leader == size_1) {
        break;
      }
      bool has_source = is_active(leader);
      uint shared_bits = WaveReadLaneAt(material, select(has_source, leader, own_lane));
      float outcome = shared_load(shared_bits, 0.5f);
      float outcome_1 = shared_load(shared_bits, 2.0f);
      if (shared_bits == material) {
        result = outcome;
        result_1 = outcome_1;
        waiting = false;
      }
    }
  } else {
    result = own_load(material, 0.5f);
    result_1 = own_load(material, 2.0f);
  }
  float base = result;
  float result_2 = result_1;
  return base + result_2;
}
