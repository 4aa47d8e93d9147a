// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  int out_;
};

int signed_remainder(int a, int b) {
  return a - a / b * b;
}

int checked_divide(int a, int b) {
  int divisor = (b == 0 || (a == (-2147483647 - 1) && b == -1)) ? 1 : b;
  return a / divisor;
}

void main() {
  out_ = int(uint(out_ / 3 + signed_remainder(out_, 3)) + uint(checked_divide(out_, -1)));
}
