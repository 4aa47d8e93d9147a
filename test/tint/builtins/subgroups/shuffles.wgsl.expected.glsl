// entry point: main (compute)
#version 310 es
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_basic : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_shuffle_relative : require

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer data_block {
  ivec2 data[6];
};

uint own_lane = 0u;

bool is_active(uint lane) {
  uvec4 lanes = subgroupBallot(true);
  return lane < 128u && ((lanes[(lane >> 5u) & 3u] >> (lane & 31u)) & 1u) != 0u;
}

void main() {
  uint lane = gl_SubgroupInvocationID;
  own_lane = lane;
  ivec2 a = data[0];
  bool has_source = is_active(1u);
  ivec2 moved = subgroupBroadcast(a, 1u);
  data[0] = has_source ? moved : a;
  data[1] = subgroupBroadcastFirst(a);
  uint source_lane = uint(a.x);
  bool has_source_1 = is_active(source_lane);
  data[2] = subgroupShuffle(a, has_source_1 ? source_lane : own_lane);
  bool has_source_2 = is_active(own_lane - 1u);
  ivec2 moved_1 = subgroupShuffleUp(a, 1u);
  data[3] = has_source_2 ? moved_1 : a;
  bool has_source_3 = is_active(own_lane + 2u);
  ivec2 moved_2 = subgroupShuffleDown(a, 2u);
  data[4] = has_source_3 ? moved_2 : a;
  bool has_source_4 = is_active(own_lane ^ 3u);
  ivec2 moved_3 = subgroupShuffleXor(a, 3u);
  data[5] = has_source_4 ? moved_3 : a;
}
