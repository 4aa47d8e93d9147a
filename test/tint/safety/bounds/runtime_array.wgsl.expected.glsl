// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  int out_[];
};

layout(std430, binding = 1) readonly buffer index_block {
  int index;
};

void main() {
  out_[min(uint(index), uint(out_.length()) - 1u)] = int(uint(out_[0]) + uint(out_[min(7u, uint(out_.length()) - 1u)]));
}
