#version 450
#extension GL_EXT_scalar_block_layout : require
// Layouts that WGSL cannot declare keep their bytes, read in parts or whole, and written.
/* test
wide.data = [
  [1.0, 0, 0, 0], [2.0, 0, 0, 0],
  [3.0, 4.0, 0, 0], [5.0, 6.0, 0, 0],
  [10.0, 11.0, 0, 0], [12.0, 13.0, 0, 0], [14.0, 15.0, 0, 0],
]
tight.data = [1.0, 2.0, 3.0, 4.0, [0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0], 1]
tight.expect = [1.0, 2.0, 9.0, 4.0, [10.0, 7.0, 12.0, 8.0, 14.0, 9.0], [2.0, 3.0, 4.0, 5.0, 6.0, 7.0], 1]
result.expect = [2.0, 3.0, 6.0, 11.0, 13.0, 15.0, 14.0, 32.0, 38.0, 44.0]
*/
layout(local_size_x = 1) in;
layout(binding = 0, std140) uniform Wide {
  float scalars[2];
  mat2 square;
  layout(row_major) mat2x3 rows;
} wide;
layout(binding = 1, scalar) buffer Tight {
  float first;
  vec3 odd;
  layout(row_major) mat2x3 rows;
  vec3 triples[2];
  int one;
} tight;
layout(binding = 2, std430) buffer Result { float v[]; } result;

void main() {
  int one = tight.one;
  float copy[2] = wide.scalars;
  result.v[0] = wide.scalars[one];
  result.v[1] = copy[0] + copy[one];
  result.v[2] = wide.square[one].y;
  vec3 column = wide.rows[one];
  vec3 product = wide.rows * vec2(1, 2);
  for (int i = 0; i < 3; i++) {
    result.v[3 + i] = column[i];
    result.v[7 + i] = product[i];
  }
  result.v[6] = wide.rows[0][one + 1];

  tight.triples = vec3[2](tight.odd, tight.odd + 3.0);
  tight.odd[one] = 9.0;
  tight.rows = wide.rows;
  tight.rows[one] = vec3(7, 8, 9);
}
