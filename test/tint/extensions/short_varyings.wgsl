// flags hlsl: --shader-model 6.2
enable wgpu_int16;

struct Varyings {
  @builtin(position) at: vec4f,
  @location(0) @interpolate(flat) id: vec2<u16>,
}

@vertex
fn place(@location(0) cell: vec2<i16>) -> Varyings {
  return Varyings(vec4(vec2f(cell), 0, 1), vec2<u16>(cell));
}

@fragment
fn shade(varyings: Varyings) -> @location(0) vec4<u16> {
  return varyings.id.xyxy;
}
