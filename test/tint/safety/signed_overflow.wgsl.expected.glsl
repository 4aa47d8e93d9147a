// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  int out_;
};

void main() {
  int value = out_;
  out_ = int(0u - (uint(out_) * uint(out_) + 1u) + (uint(out_) << 3u) + uint(max(value, int(0u - uint(value)))));
}
