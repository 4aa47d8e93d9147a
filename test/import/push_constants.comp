#version 450
// WGSL's immediate data holds no array.
/* test
constants.data = [1, 5.0, 6.0, 7.0, 1.0, 2.0, 3.0, 4.0]
result.expect = [6.0, 7.0, 4.0, 2.0]
*/
layout(local_size_x = 1) in;
layout(push_constant) uniform Constants { int one; float weights[3]; layout(row_major) mat2 turn; } constants;
layout(binding = 0, std430) buffer Result { vec4 v; } result;

void main() {
  int one = constants.one;
  result.v = vec4(constants.weights[one], constants.weights[2], constants.turn[one][one], constants.turn[1].x);
}
