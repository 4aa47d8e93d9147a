// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer data_block {
  ivec3 data[2];
};

uint integer_dot(uvec3 a, uvec3 b) {
  uvec3 products = a * b;
  return products.x + products.y + products.z;
}

uint integer_dot_1(uvec2 a, uvec2 b) {
  uvec2 products = a * b;
  return products.x + products.y;
}

void main() {
  ivec3 a = data[0];
  ivec3 b = data[1];
  data[0] = ivec3(int(integer_dot(uvec3(a), uvec3(b))), int(integer_dot_1(uvec2(a.xy), uvec2(b.yz))), int(integer_dot(uvec3(a), uvec3(b))));
}
