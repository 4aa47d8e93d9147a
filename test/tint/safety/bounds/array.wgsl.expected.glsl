// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  int out_[4];
};

layout(std430, binding = 1) readonly buffer signed_block {
  int signed;
};

layout(std430, binding = 2) readonly buffer unsigned_block {
  uint unsigned_;
};

void main() {
  out_[min(uint(signed), 3u)] = int(uint(out_[min(unsigned_, 3u)]) + uint(out_[3]));
}
