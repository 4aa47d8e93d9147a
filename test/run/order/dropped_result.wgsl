// A call whose result is dropped has its effect, like one whose result is kept.
/* test
checksum.data = [255, 2147483648, 4294967295, 2147483647, 3198303368, 4294967295]
checksum.expect = [257343, 2147495936, 11327, 2147494975, 2667932296, 11327]
spare.data = [255, 3, 16, 4294967295]
scale.data = [-1.5, 1.5, -3.5, 0.0]
input.data = [1, 0]
*/
@group(0) @binding(2) var<storage> input: array<u32, 2>;
struct S1 {
  m0: vec2<i32>,
  @size(8) m1: array<f32, 1>,
  @size(12) @align(16) m2: vec2<i32>,
}
@group(0) @binding(0) var<storage, read_write> checksum: array<u32, 6>;
fn note(value: u32) { checksum[me] = checksum[me] * 31 + value; }
@group(0) @binding(1) var<uniform> spare: vec4<u32>;
var<immediate> scale: mat2x2<f32>;
var<private> me: u32;
fn tick(a: ptr<function, vec2<i32>>, b: vec3<f32>, c: ptr<uniform, vec4<u32>>) -> bool {
  note(u32(i32(scale[0].y * 256)));
  return false;
}
@compute @workgroup_size(1, 2, 3)
fn main(@builtin(local_invocation_index) index: u32, @builtin(local_invocation_id) id: vec3u) {
  me = index;
  var state = S1(vec2<i32>(0i, 0i), array<f32, 1>(f32(-1.5)), vec2<i32>(7i, i32(-2147483647)));
  for (var row: u32 = 0; row < 2; row++) {
    for (var column: i32 = 0; column < 1; column++) {
      var zero: vec3<f32>;
      var kept = tick(&state.m2, zero, &spare);
    }
  }
  if (input[0] != 0) {
  } else if (input[1] != 0) {
    _ = tick(&state.m2, vec3<f32>(0.0f, 0.0f, 0.0f), &spare);
  }
}
