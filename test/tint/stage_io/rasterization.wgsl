// flags: --flip-y --point-size --fragment-inputs 0 --clamp-depth viewport --sample-mask 0x3
// flags glsl: --glsl-version 320es
struct Varyings {
  @location(0) uv: vec2f,
  @location(1) fog: f32,
  @builtin(position) position: vec4f,
}

@vertex
fn place(@location(0) position: vec4f) -> Varyings {
  return Varyings(position.xy, position.z, position);
}

@fragment
fn sink(@location(0) uv: vec2f) -> @builtin(frag_depth) f32 {
  return uv.x;
}

@fragment
fn cut_out(@location(0) uv: vec2f) {
  if uv.x < 0 {
    discard;
  }
}
