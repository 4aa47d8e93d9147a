// Each mistake here has a fix. Click it in the list below, or press
// Ctrl+. on its line. Once the errors are gone, the lints appear.

@fragment
fn shade(@location(0) uv: vec2f) -> @location(0) vec4f {
  let unused = 3.0;
  let radius = lenght(uv - 0.5);
  let rings = 0.5 + 0.5 * cos(60.0 * radius)
  let glow = pow(rings, 1 / 3);
  return vec4f(glow * vec3f(uv, 0.8), 1.0);
}
