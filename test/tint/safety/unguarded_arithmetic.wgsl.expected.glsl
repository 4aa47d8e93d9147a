// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

struct Values {
  ivec2 signed;
  uint unsigned_;
  float real;
};

layout(std430, binding = 0) buffer values_block {
  Values values;
};

ivec2 signed_remainder(ivec2 a, ivec2 b) {
  return a - a / b * b;
}

void main() {
  ivec2 pair = values.signed;
  uint count = values.unsigned_;
  values.signed = -pair / pair.yx + signed_remainder(pair, ivec2(3)) * int(values.real);
  bool condition = count != 0u;
  if (condition) {
    condition = 100u / count > 1u;
  }
  values.unsigned_ = uint(condition) << count;
}
