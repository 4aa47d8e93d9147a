// Loops with a stride that is only known at run time, one of which wraps around.
/* test
limits.data = [7, 3, 0x40000000, 0]
out.expect = [9, 3, -5]
*/
@group(0) @binding(0) var<uniform> limits: vec4u;
@group(0) @binding(1) var<storage, read_write> out: vec3i;

@compute @workgroup_size(1) fn main() {
  var sums = vec3i();
  for (var i = 0u; i < limits.x; i += limits.y) { sums.x += i32(i); }
  for (var i = limits.z; i != limits.w; i += limits.z) { sums.y++; }
  for (var i = 2; i > -i32(limits.x); i -= i32(limits.y)) { sums.z += min(i, 0); }
  out = sums;
}
