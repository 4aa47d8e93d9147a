// flags: --enable multiview
// flags glsl: --view-count 3
// Both stages know which of three layers they draw.
/* test
color = { size = [1, 1, 3], format = "rg32uint", expect = [[10, 0], [11, 1], [12, 2]] }
*/
struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) @interpolate(flat) view: u32,
}

@vertex
fn corner(@builtin(vertex_index) index: u32, @builtin(view_index) view: u32) -> Varyings {
  return Varyings(vec4(f32(index & 1) * 4 - 1, f32(index & 2) * 2 - 1, 0, 1), 10 + view);
}

@fragment
fn main(in: Varyings, @builtin(view_index) view: u32) -> @location(0) vec2u {
  return vec2(in.view, view);
}
