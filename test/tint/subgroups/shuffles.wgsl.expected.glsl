// entry point: main (compute)
#version 310 es
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_basic : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_shuffle_relative : require

layout(local_size_x = 64, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer value_block {
  int value;
};

uint own_lane = 0u;

bool is_active(uint lane) {
  uvec4 lanes = subgroupBallot(true);
  return lane < 128u && ((lanes[(lane >> 5u) & 3u] >> (lane & 31u)) & 1u) != 0u;
}

void main() {
  uint lane = gl_SubgroupInvocationID;
  own_lane = lane;
  uint source_lane = uint(3 - int(lane & 3u));
  bool has_source = is_active(source_lane);
  int mirrored = subgroupShuffle(value, has_source ? source_lane : own_lane);
  bool has_source_1 = is_active(own_lane + 1u);
  int moved = subgroupShuffleDown(mirrored, 1u);
  int result = has_source_1 ? moved : mirrored;
  bool has_source_2 = is_active(own_lane - 2u);
  int moved_1 = subgroupShuffleUp(result, 2u);
  int result_1 = has_source_2 ? moved_1 : result;
  bool has_source_3 = is_active(own_lane ^ 1u);
  int moved_2 = subgroupShuffleXor(result_1, 1u);
  value = has_source_3 ? moved_2 : result_1;
}
