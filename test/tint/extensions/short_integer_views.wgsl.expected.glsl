// entry point: main (compute)
#version 310 es
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require

layout(local_size_x = 4, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer bytes_block {
  uint bytes[];
};

void main() {
  uint index = gl_LocalInvocationIndex;
  uint value = atomicOr(bytes[min(1u, uint(bytes.length()) - 1u)], uint(0));
  uint offset = (min(8u, max(uint(bytes.length()) * 4u, 2u) - 2u) & 4294967294u) + min(index, max(uint(bytes.length()) * 4u - (min(8u, max(uint(bytes.length()) * 4u, 2u) - 2u) & 4294967294u), 2u) / 2u - 1u) * 2u;
  uint index_1 = min(offset / 4u, uint(bytes.length()) - 1u);
  uint value_1 = atomicOr(bytes[index_1], uint(0));
  atomicXor(bytes[index_1], (value_1 ^ packUint2x16(u16vec2(i16vec2(int16_t(unpackUint2x16(value).x))))) & (65535u << (offset / 2u % 2u * 16u)));
}
