// entry point: main (compute)
#version 310 es
#extension GL_KHR_shader_subgroup_arithmetic : require

layout(local_size_x = 64, local_size_y = 1, local_size_z = 1) in;

struct Data {
  ivec2 whole;
  float real;
};

layout(std430, binding = 0) buffer data_block {
  Data data;
};

void main() {
  ivec2 whole = data.whole;
  float real = data.real;
  ivec2 result = subgroupAdd(whole);
  ivec2 result_1 = subgroupExclusiveMul(whole);
  ivec2 result_2 = subgroupInclusiveAdd(whole);
  data.whole = ivec2(uvec2(result) + uvec2(result_1) + uvec2(result_2));
  float result_3 = subgroupMul(real);
  float result_4 = subgroupExclusiveAdd(real);
  float result_5 = subgroupInclusiveMul(real);
  data.real = result_3 + result_4 + result_5;
}
