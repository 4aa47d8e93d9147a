// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer data_block {
  uint data[4];
};

uint pack_fields(uvec4 vector) {
  uvec4 fields = (vector & uvec4(255u)) << uvec4(0u, 8u, 16u, 24u);
  return fields.x | fields.y | fields.z | fields.w;
}

void main() {
  uint a = data[0];
  data[0] = pack_fields(uvec4(ivec4(uvec4(a) << uvec4(24u, 16u, 8u, 0u)) >> uvec4(24u)) * 2u);
  data[1] = pack_fields(((uvec4(a) << uvec4(24u, 16u, 8u, 0u)) >> uvec4(24u)) * 2u);
  data[2] = pack_fields(uvec4(clamp(ivec4(uvec4(ivec4(uvec4(a) << uvec4(24u, 16u, 8u, 0u)) >> uvec4(24u)) * 2u), ivec4(-128), ivec4(127))));
  data[3] = pack_fields(min(((uvec4(a) << uvec4(24u, 16u, 8u, 0u)) >> uvec4(24u)) * 2u, uvec4(255u)));
}
