// entry point: main (compute)
#version 450 core
#extension GL_ARB_gpu_shader_int64 : require
#extension GL_NV_shader_atomic_int64 : require

layout(local_size_x = 8, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  uint64_t out_;
};

shared uint64_t nearest;
shared int64_t balances[2];

void main() {
  uint index = gl_LocalInvocationIndex;
  if (index < 1u) {
    atomicExchange(nearest, 0ul);
  }
  if (index < 2u) {
    atomicExchange(balances[index], 0l);
  }
  memoryBarrierShared();
  barrier();
  atomicMax(nearest, uint64_t(index) << 40u);
  int64_t before = atomicAdd(balances[index & 1u], -(3l));
  int64_t old_value = atomicCompSwap(balances[0], before, 0l);
  memoryBarrierShared();
  barrier();
  uint64_t uniform_value = atomicOr(nearest, uint64_t(0));
  memoryBarrierShared();
  barrier();
  uint64_t result = uniform_value;
  out_ = result + uint64_t(old_value);
}
