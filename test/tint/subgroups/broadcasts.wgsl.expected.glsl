// entry point: main (compute)
#version 310 es
#extension GL_KHR_shader_subgroup_ballot : require

layout(local_size_x = 64, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer value_block {
  vec2 value;
};

bool is_active(uint lane) {
  uvec4 lanes = subgroupBallot(true);
  return lane < 128u && ((lanes[(lane >> 5u) & 3u] >> (lane & 31u)) & 1u) != 0u;
}

void main() {
  vec2 value_1 = value;
  bool has_source = is_active(3u);
  vec2 moved = subgroupBroadcast(value_1, 3u);
  vec2 result = has_source ? moved : value_1;
  value = subgroupBroadcastFirst(result);
}
