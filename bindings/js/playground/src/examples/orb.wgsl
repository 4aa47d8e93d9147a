// Ray marching. The pointer moves the light.
// Try `ripple=0.1` under Options, as --override.

struct Inputs {
  time: f32,
  resolution: vec2f,
  pointer: vec2f,
}

@group(0) @binding(0) var<uniform> inputs: Inputs;

override ripple: f32 = 0.04;

fn surface(p: vec3f) -> f32 {
  let wave = sin(6.0 * p + inputs.time);
  return length(p) - 1.0 + ripple * (wave.x + wave.y) * wave.z;
}

fn normal(p: vec3f) -> vec3f {
  let e = vec2f(0.001, 0.0);
  let ahead = vec3f(surface(p + e.xyy), surface(p + e.yxy), surface(p + e.yyx));
  return normalize(ahead - surface(p));
}

fn centered(pixel: vec2f) -> vec2f {
  return (2.0 * pixel - inputs.resolution) / inputs.resolution.y;
}

@fragment
fn shade(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let ray = normalize(vec3f(centered(pixel.xy), 2.0));
  let light = normalize(vec3f(centered(inputs.pointer) - 0.6, -1.0));

  var p = vec3f(0.0, 0.0, -3.0);
  for (var i = 0; i < 48 && p.z < 2.0; i++) {
    let gap = surface(p);
    if gap < 0.002 {
      let n = normal(p);
      let lit = max(dot(n, light), 0.0);
      let rim = pow(max(1.0 + dot(n, ray), 0.0), 3.0);
      let body = mix(vec3f(0.1, 0.15, 0.3), vec3f(0.3, 0.8, 0.7), lit);
      return vec4f(body + rim * vec3f(0.9, 0.5, 0.4) + 0.5 * pow(lit, 60.0), 1.0);
    }
    p += 0.8 * gap * ray;
  }
  return vec4f(vec3f(0.06, 0.08, 0.14) * ray.z, 1.0);
}
