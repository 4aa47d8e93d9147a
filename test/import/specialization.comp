#version 450
// Specialization constants are overrides, but for one that sizes a function's array.
/* test
overrides = { 0 = 3, 1 = 0, 3 = 2 }
io.expect = [[7, 3], [7, 3], [7, 3]]
*/
layout(local_size_x_id = 0) in;
layout(constant_id = 1) const int divisor = 4;
layout(constant_id = 2) const int count = 2;
layout(constant_id = 3) const int factor = 1;
const int derived = factor * 3 + 1;
layout(binding = 0, std430) buffer Io { ivec2 v[]; } io;
shared int tile[gl_WorkGroupSize.x];

void main() {
  uint lane = gl_LocalInvocationIndex;
  int local[count + 1];
  for (int i = 0; i <= count; i++) local[i] = i + 1;
  tile[lane] = derived;
  if (divisor != 0) tile[lane] /= divisor;
  barrier();
  io.v[lane] = ivec2(tile[gl_WorkGroupSize.x - 1u - lane], local[count]);
}
