// entry point: main (compute)
#version 450 core
#extension GL_ARB_gpu_shader_int64 : require
#extension GL_EXT_shader_subgroup_extended_types_int64 : require
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_basic : require
#extension GL_KHR_shader_subgroup_shuffle : require

layout(local_size_x = 4, local_size_y = 1, local_size_z = 1) in;

struct Values {
  u64vec2 whole;
  double real;
};

layout(std430, binding = 0) buffer values_block {
  Values values[4];
};

uint own_lane = 0u;

bool is_active(uint lane) {
  uvec4 lanes = subgroupBallot(true);
  return lane < 128u && ((lanes[(lane >> 5u) & 3u] >> (lane & 31u)) & 1u) != 0u;
}

void store_parts_values(uint destination_index, Values value) {
  values[destination_index].whole = value.whole;
  values[destination_index].real = value.real;
}

void main() {
  uint index = gl_LocalInvocationIndex;
  uint lane = gl_SubgroupInvocationID;
  own_lane = lane;
  Values own = values[index];
  u64vec2 result = subgroupAdd(own.whole);
  u64vec2 result_1 = subgroupOr(own.whole);
  double value = own.real;
  bool has_source = is_active(own_lane ^ 1u);
  double moved = subgroupShuffleXor(value, 1u);
  double result_2 = has_source ? moved : value;
  store_parts_values(index, Values(result ^ result_1, result_2));
}
