// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer data_block {
  uint data[2];
};

uint integer_dot(uvec4 a, uvec4 b) {
  uvec4 products = a * b;
  return products.x + products.y + products.z + products.w;
}

void main() {
  uint a = data[0];
  uint b = data[1];
  data[0] = integer_dot((uvec4(a) << uvec4(24u, 16u, 8u, 0u)) >> uvec4(24u), (uvec4(b) << uvec4(24u, 16u, 8u, 0u)) >> uvec4(24u));
  data[1] = integer_dot(uvec4(ivec4(uvec4(a) << uvec4(24u, 16u, 8u, 0u)) >> uvec4(24u)), uvec4(ivec4(uvec4(b) << uvec4(24u, 16u, 8u, 0u)) >> uvec4(24u)));
}
