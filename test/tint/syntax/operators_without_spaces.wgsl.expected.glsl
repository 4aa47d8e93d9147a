// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  ivec2 out_[4];
};

void main() {
  int a = out_[0].x;
  int b = out_[0].y;
  ivec2 v[1] = ivec2[1](ivec2(int(uint(a) - (0u - uint(b))), int(uint(a) - (0u - uint(b)))));
  v[0].x >>= 1u;
  v[0].y = int(uint(v[0].y) - 1u);
  out_[1] = v[0];
  out_[2].x = int(a < b || b > int(uint(a) + 1u));
}
