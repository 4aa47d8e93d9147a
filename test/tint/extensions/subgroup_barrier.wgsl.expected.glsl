// entry point: main (compute)
#version 310 es
#extension GL_KHR_shader_subgroup_basic : require

layout(local_size_x = 64, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) coherent buffer out_block {
  uint out_[64];
};

shared uint passed[64];

void main() {
  uint index = gl_LocalInvocationIndex;
  passed[index] = 0u;
  memoryBarrierShared();
  barrier();
  passed[index] = index;
  subgroupBarrier();
  out_[index] = passed[index ^ 1u];
}
