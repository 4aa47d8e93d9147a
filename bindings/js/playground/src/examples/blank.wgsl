@fragment
fn shade(@location(0) uv: vec2f) -> @location(0) vec4f {
  return vec4f(uv, 0.5, 1.0);
}
