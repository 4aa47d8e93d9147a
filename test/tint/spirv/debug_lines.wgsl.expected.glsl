// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  int out_[];
};

#line 7 1 // debug_lines.wgsl
int checked_divide(int a, int b) {
#line 7
  int divisor = (b == 0 || (a == (-2147483647 - 1) && b == -1)) ? 1 : b;
#line 7
  return a / divisor;
}

#line 5
void main() {
#line 5
  uvec3 id = gl_WorkGroupID;
  for (int i = 0; i < 3; i++) {
    uint index = min(id.x, uint(out_.length()) - 1u);
#line 7
    out_[index] = checked_divide(out_[index], i);
  }
}
