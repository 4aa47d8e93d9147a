// A product of two transposed matrices that is not square.
/* test
a.data = [1.0, 2.0, 3.0, 4.0]
b.data = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0]
out.expect = [
  [11.0, 23.0, 14.0, 30.0, 17.0, 37.0, 20.0, 44.0],
  [11.0, 23.0, 14.0, 30.0, 17.0, 37.0, 20.0, 44.0],
]
*/
@group(0) @binding(0) var<storage> a: mat2x2f;
@group(0) @binding(1) var<storage> b: mat2x4f;
@group(0) @binding(2) var<storage, read_write> out: array<mat4x2f, 2>;

@compute @workgroup_size(1)
fn main() {
  out[0] = transpose(a) * transpose(b);
  let left = transpose(a);
  let right = transpose(b);
  out[1] = left * right;
}
