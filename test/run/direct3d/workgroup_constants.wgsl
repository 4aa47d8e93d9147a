// DXC would make an initializer of these stores, and of the zeroing.
/* test
index.data = [1]
out.expect = [3, 9, 5, 0, 0]
*/
@group(0) @binding(0) var<storage> index: u32;
@group(0) @binding(1) var<storage, read_write> out: array<i32, 5>;
var<workgroup> corner: vec3i;
var<workgroup> untouched: vec2i;
var<workgroup> turn: mat2x2f;

@compute @workgroup_size(1) fn main() {
  corner = vec3(3, 4, 5);
  corner.y = 9;
  for (var i = 0; i < 3; i++) { out[i] = corner[i]; }
  out[3] = untouched[index];
  out[4] = i32(turn[index].x);
}
