// 16-bit integers come from vertex buffers, pass between stages, and go to a target.
/* test
main.attributes = [{ location = 0, format = "rg16sint", data = [[-3, 300], [-3, 300], [-3, 300]] }]
color = { size = [1, 1], format = "rg16sint", expect = [-6, 24464] }
*/
enable wgpu_int16;

struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) @interpolate(flat) signed: i16,
  @location(1) @interpolate(flat) unsigned: u16,
}

@vertex
fn corner(@builtin(vertex_index) index: u32, @location(0) given: vec2<i16>) -> Varyings {
  return Varyings(vec4(f32(index & 1) * 4 - 1, f32(index & 2) * 2 - 1, 0, 1), given.x, u16(given.y));
}

@fragment
fn main(in: Varyings) -> @location(0) vec2<i16> {
  return vec2(in.signed + in.signed, i16(in.unsigned * in.unsigned));
}
