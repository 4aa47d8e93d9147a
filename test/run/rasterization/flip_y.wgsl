// flags: --flip-y --point-size --fragment-inputs 2
// The triangle covers the top half of clip space, and so lands in the bottom row.
/* test
color = { size = [2, 2], format = "r32float", expect = [0, 0, 7, 7] }
*/
struct Varyings {
  @location(0) unread: f32,
  @location(2) shade: f32,
  @builtin(position) position: vec4f,
}

@vertex
fn top_half(@builtin(vertex_index) index: u32) -> Varyings {
  return Varyings(3, 7, vec4(f32(index & 1) * 8 - 1, f32(index & 2), 0.25, 1));
}

@fragment
fn main(@location(2) shade: f32) -> @location(0) f32 {
  return round(shade);
}
