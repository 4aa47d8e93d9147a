// flags spirv: --device-offers demote-to-helper
// The left column is discarded. It still helps with the derivative, but writes nothing.
/* test
color = { size = [2, 2], format = "r32float", data = -1.0, expect = [-1.0, 3.0, -1.0, 3.0] }
marks = { data = [0, 0], expect = [0, 1] }
*/
@group(0) @binding(0) var<storage, read_write> marks: array<u32, 2>;

fn keep_right(x: f32) {
  if x < 1 {
    discard;
  }
}

@fragment
fn main(@builtin(position) position: vec4f) -> @location(0) f32 {
  keep_right(position.x);
  marks[u32(position.x)] = 1;
  return dpdx(3 * position.x);
}
