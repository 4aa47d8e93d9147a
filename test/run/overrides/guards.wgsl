// A value that would fail pipeline creation gets the result of a run-time value, whatever the default.
// flags: --keep-overrides
/* test
skip.hlsl = "HLSL cannot keep overrides"
skip.glsl = "GLSL cannot keep overrides"
main.specialize = [{ 0 = 0 }, { 0 = 1, 1 = 0 }, { 0 = 2, 1 = 33 }, { 0 = 3, 1 = -1 }]
out.expect = [
  [-2147483648, 0, 6, 11],
  [-2147483648, 0, 3, 10],
  [-65075262, 1, 6, 12],
  [-2147483648, 0, -2147483648, 12],
]
*/
override row: u32;
override n = 1;
override quotient = i32(-2147483648) / n;

@group(0) @binding(0) var<storage, read_write> out: array<vec4i, 4>;

@compute @workgroup_size(1) fn main() {
  var remainder = 100;
  remainder %= n;
  out[row] = vec4(quotient, remainder, 3i << u32(n), array(10, 11, 12)[n]);
}
