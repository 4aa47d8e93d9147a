// entry point: main (compute)
#version 310 es
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_basic : require
#extension GL_KHR_shader_subgroup_shuffle : require

layout(local_size_x = 4, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer real_block {
  vec2 real;
};

layout(std430, binding = 1) buffer signed_block {
  ivec2 signed;
};

uint own_lane = 0u;

bool is_active(uint lane) {
  uvec4 lanes = subgroupBallot(true);
  return lane < 128u && ((lanes[(lane >> 5u) & 3u] >> (lane & 31u)) & 1u) != 0u;
}

void main() {
  uint lane = gl_SubgroupInvocationID;
  own_lane = lane;
  vec2 operand = real;
  vec2 operand_1 = vec2(fract(operand.x), fract(operand.y));
  real = vec2(inversesqrt(operand_1.x), inversesqrt(operand_1.y)) * dot(real, real);
  ivec2 operand_2 = signed;
  ivec2 operand_3 = ivec2(bitfieldReverse(operand_2.x), bitfieldReverse(operand_2.y));
  int value = subgroupMax(operand_3.x);
  int value_1 = subgroupMax(operand_3.y);
  ivec2 result = ivec2(value, value_1);
  uint operand_4 = lane ^ 1u;
  bool has_source = is_active(operand_4);
  int value_2 = subgroupShuffle(result.x, has_source ? operand_4 : own_lane);
  bool has_source_1 = is_active(operand_4);
  int value_3 = subgroupShuffle(result.y, has_source_1 ? operand_4 : own_lane);
  signed = ivec2(value_2, value_3);
}
