// entry point: main (fragment)
#version 310 es
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_basic : require
#extension GL_KHR_shader_subgroup_shuffle : require

precision highp float;
precision highp int;

layout(std430, binding = 0) readonly buffer materials_block {
  float materials[16];
};

uint subgroup_size = 0u;
uint subgroup_lane = 0u;
uint own_lane = 0u;

layout(location = 0) flat in uint varying0;

layout(location = 0) out float result_out;

bool is_active(uint lane) {
  uvec4 lanes = subgroupBallot(true);
  return lane < 128u && ((lanes[(lane >> 5u) & 3u] >> (lane & 31u)) & 1u) != 0u;
}

float shared_load(uint material, float light) {
  float result = subgroupMax(light);
  return materials[min(material, 15u)] * result;
}

float own_load(uint material, float light) {
  return materials[min(material, 15u)] * light;
}

void main() {
  uint material = varying0;
  uint size = gl_SubgroupSize;
  uint lane = gl_SubgroupInvocationID;
  own_lane = lane;
  subgroup_size = size;
  subgroup_lane = lane;
  float result = 0.0;
  float result_1 = 0.0;
  uint size_1 = subgroup_size;
  uint active_ = subgroupAdd(1u);
  if (active_ == size_1) {
    bool waiting = true;
    for (uint i = 0u; i < size_1; i++) {
      uint leader = subgroupMin(waiting ? subgroup_lane : size_1);
      if (leader == size_1) {
        break;
      }
      bool has_source = is_active(leader);
      uint shared_bits = subgroupShuffle(material, has_source ? leader : own_lane);
      float outcome = shared_load(shared_bits, 0.5);
      float outcome_1 = shared_load(shared_bits, 2.0);
      if (shared_bits == material) {
        result = outcome;
        result_1 = outcome_1;
        waiting = false;
      }
    }
  } else {
    result = own_load(material, 0.5);
    result_1 = own_load(material, 2.0);
  }
  float base = result;
  float result_2 = result_1;
  result_out = base + result_2;
}
