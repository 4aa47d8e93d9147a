// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  int out_;
};

void swap(inout int a, inout int b) {
  int held = a;
  a = b;
  b = held;
}

void main() {
  int low = 1;
  int high = out_;
  swap(low, high);
  out_ = int(uint(high) - uint(low));
}
