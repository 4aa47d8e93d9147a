// entry point: main (compute)
#version 460 core
#extension GL_ARB_gpu_shader_int64 : require

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer longs_block {
  i64vec2 longs;
};

layout(std430, binding = 1) buffer bits_block {
  uint64_t bits;
};

int64_t checked_divide(int64_t a, int64_t b) {
  int64_t divisor = (b == 0l || (a == (-9223372036854775807l - 1l) && b == -1l)) ? 1l : b;
  return a / divisor;
}

uint64_t greater(uint64_t a, uint64_t b) {
  return (a < b) ? b : a;
}

void main() {
  uvec3 id = gl_WorkGroupID;
  longs.x = int64_t(uint64_t(checked_divide(longs.x, longs.y)) + (uint64_t(longs.y) << (id.x & 63u)));
  uint64_t bits_1 = bits;
  bits = uint64_t(uint(bitCount(uint(bits_1))) + uint(bitCount(uint(bits_1 >> 32u)))) + bits % greater(uint64_t(id.y), 1ul) + uint64_t(clamp(float(id.z), 0.0, 1.8446743e19));
}
