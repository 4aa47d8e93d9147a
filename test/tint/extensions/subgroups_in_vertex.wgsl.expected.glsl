// entry point: main (vertex)
#version 310 es
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_basic : require
#extension GL_KHR_shader_subgroup_shuffle : require

uint own_lane = 0u;

layout(location = 0) in vec4 at_in;
layout(location = 1) in uint lane_in;

bool is_active(uint lane) {
  uvec4 lanes = subgroupBallot(true);
  return lane < 128u && ((lanes[(lane >> 5u) & 3u] >> (lane & 31u)) & 1u) != 0u;
}

void main() {
  vec4 at = at_in;
  uint lane = lane_in;
  uint lane_1 = gl_SubgroupInvocationID;
  own_lane = lane_1;
  vec4 result = subgroupMax(at);
  bool has_source = is_active(lane);
  vec4 result_1 = subgroupShuffle(at, has_source ? lane : own_lane);
  uvec4 result_2 = subgroupBallot(at.x > 0.0);
  gl_Position = result + result_1 + vec4(result_2);
  gl_Position.y = -gl_Position.y;
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
}
