// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  int out_;
};

layout(std430, binding = 1) readonly buffer divisor_block {
  int divisor;
};

int checked_divide(int a, int b) {
  int divisor_1 = (b == 0 || (a == (-2147483647 - 1) && b == -1)) ? 1 : b;
  return a / divisor_1;
}

int checked_remainder(int a, int b) {
  int divisor_2 = (b == 0 || (a == (-2147483647 - 1) && b == -1)) ? 1 : b;
  return a - a / divisor_2 * divisor_2;
}

void main() {
  out_ = int(uint(checked_divide(out_, divisor)) + uint(checked_remainder(out_, divisor)));
}
