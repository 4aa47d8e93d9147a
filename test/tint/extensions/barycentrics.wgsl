// flags hlsl: --shader-model 6.1
// flags: --enable barycentrics
// flags glsl: --glsl-version 450
enable chromium_experimental_barycentric_coord;

@fragment
fn perspective(@builtin(barycentric) weights: vec3f) -> @location(0) vec4f {
  return vec4(weights, 1);
}

@fragment
fn on_screen(@builtin(barycentric_no_perspective) weights: vec3f) -> @location(0) vec4f {
  return vec4(weights, 1);
}

@fragment
fn chromium(@builtin(barycentric_coord) weights: vec3f) -> @location(0) vec4f {
  return vec4(weights, 1);
}
