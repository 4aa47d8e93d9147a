// entry point: main (compute)
#version 310 es
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_basic : require
#extension GL_KHR_shader_subgroup_quad : require

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer data_block {
  float data[4];
};

uint own_lane = 0u;

bool is_active(uint lane) {
  uvec4 lanes = subgroupBallot(true);
  return lane < 128u && ((lanes[(lane >> 5u) & 3u] >> (lane & 31u)) & 1u) != 0u;
}

void main() {
  uint lane = gl_SubgroupInvocationID;
  own_lane = lane;
  float a = data[0];
  bool has_source = is_active((own_lane & 4294967292u) | 3u);
  float moved = subgroupQuadBroadcast(a, 3u);
  data[0] = has_source ? moved : a;
  bool has_source_1 = is_active(own_lane ^ 1u);
  float moved_1 = subgroupQuadSwapHorizontal(a);
  data[1] = has_source_1 ? moved_1 : a;
  bool has_source_2 = is_active(own_lane ^ 2u);
  float moved_2 = subgroupQuadSwapVertical(a);
  data[2] = has_source_2 ? moved_2 : a;
  bool has_source_3 = is_active(own_lane ^ 3u);
  float moved_3 = subgroupQuadSwapDiagonal(a);
  data[3] = has_source_3 ? moved_3 : a;
}
