// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer data_block {
  ivec2 data[5];
};

void main() {
  ivec2 a = data[0];
  ivec2 b = data[1];
  ivec2 c = data[2];
  data[0] = min(a, b);
  data[1] = max(a, b);
  data[2] = min(max(a, b), c);
  data[3] = max(a, ivec2(0u - uvec2(a)));
  data[4] = sign(a);
}
