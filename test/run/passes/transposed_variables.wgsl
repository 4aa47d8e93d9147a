// Once variables are values, a product may turn out to be of two transposed matrices.
// flags: -O
/* test
a.data = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0]
b.data = [1.0, 2.0, 3.0, 4.0]
out.expect = [
  [7.0, 15.0, 23.0, 31.0, 10.0, 22.0, 34.0, 46.0],
  [7.0, 15.0, 23.0, 31.0, 10.0, 22.0, 34.0, 46.0],
]
*/
@group(0) @binding(0) var<storage> a: mat4x2f;
@group(0) @binding(1) var<storage> b: mat2x2f;
@group(0) @binding(2) var<storage, read_write> out: array<mat2x4f, 2>;

@compute @workgroup_size(1)
fn main() {
  var factors = array(transpose(b), b);
  var left = transpose(a);
  for (var i = 0; i < 2; i++) { factors[1][0].x += 1; }
  out[0] = left * factors[0];
  left *= transpose(b);
  out[1] = left;
}
