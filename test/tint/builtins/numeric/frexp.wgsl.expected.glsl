// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

struct frexp_result {
  float fract;
  int exp;
};

layout(std430, binding = 0) buffer data_block {
  vec2 data[3];
};

void main() {
  ivec2 exponent = ivec2(0);
  vec2 fraction = frexp(data[0], exponent);
  data[0] = fraction;
  data[1] = vec2(exponent);
  int exponent_1 = 0;
  float fraction_1 = frexp(data[2].x, exponent_1);
  frexp_result scalar = frexp_result(fraction_1, exponent_1);
  scalar.exp = int(uint(scalar.exp) + 1u);
  data[2] = vec2(scalar.fract, float(scalar.exp));
}
