// flags: --enable early_depth_test
// The triangle is at depth 0.5, so only two pixels pass. With the test forced early, the others do not
// run at all.
/* test
early.depth = "depth"
late.depth = "other_depth"
depth = { size = [4, 1], format = "depth32float", data = [1.0, 0.25, 1.0, 0.25] }
other_depth = { size = [4, 1], format = "depth32float", data = [1.0, 0.25, 1.0, 0.25] }
color = { size = [4, 1], format = "r32uint", expect = [2, 0, 2, 0] }
ran = { data = [0, 0, 0, 0], expect = [3, 2, 3, 2] }
*/
@group(0) @binding(0) var<storage, read_write> ran: array<u32, 4>;

@vertex
fn corner(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return vec4(f32(index & 1) * 4 - 1, f32(index & 2) * 2 - 1, 0.5, 1);
}

@fragment @early_depth_test(force)
fn early(@builtin(position) position: vec4f) -> @location(0) u32 {
  ran[u32(position.x)] |= 1;
  return 1;
}

@fragment
fn late(@builtin(position) position: vec4f) -> @location(0) u32 {
  ran[u32(position.x)] |= 2;
  return 2;
}
