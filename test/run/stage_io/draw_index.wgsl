// Each of the three draws of one command covers its own pixel.
/* test
skip.msl = "Metal has no draw index"
skip.glsl-es = "only WebGL has a draw index"
main.draws = 3
color = { size = [4, 1], format = "r32uint", expect = [10, 11, 12, 0] }
*/
enable draw_index;

struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) @interpolate(flat) tag: u32,
}

@vertex
fn corner(@builtin(vertex_index) index: u32, @builtin(draw_index) draw: u32) -> Varyings {
  let offset = array(vec2f(0, -1), vec2f(1, -1), vec2f(0.5, 3))[index];
  return Varyings(vec4((f32(draw) + offset.x) / 2 - 1, offset.y, 0, 1), 10 + draw);
}

@fragment
fn main(in: Varyings) -> @location(0) u32 {
  return in.tag;
}
