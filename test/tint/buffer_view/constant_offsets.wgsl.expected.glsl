// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer bytes_block {
  uint bytes[16];
};

void main() {
  uvec3 words = floatBitsToUint(vec3(uintBitsToFloat(bytes[1])));
  bytes[4] = words.x;
  bytes[5] = words.y;
  bytes[6] = words.z;
  bytes[15] = bytes[15] + 1u;
}
