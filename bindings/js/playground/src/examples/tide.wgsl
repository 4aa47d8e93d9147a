// Change anything, and the picture and the output follow.
// Select a line to see what it became.

// The preview fills uniforms that have these names.
struct Inputs {
  time: f32,          // in seconds
  resolution: vec2f,  // in pixels
  pointer: vec2f,     // in pixels: it moves the sun
}

@group(0) @binding(0) var<uniform> inputs: Inputs;

const WAVES = 5;

fn sky(p: vec2f, sun: vec2f) -> vec3f {
  let dusk = mix(vec3f(0.2, 0.26, 0.48), vec3f(1.5, 0.85, 0.4), p.y);
  let away = distance(p, sun);
  let disc = 1.0 - smoothstep(0.125, 0.13, away);
  return mix(dusk + 0.3 * exp(-4 * away), vec3f(1, 0.95, 0.8), disc);
}

@fragment
fn shade(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let p = pixel.xy / inputs.resolution.y;
  var color = sky(p, inputs.pointer / inputs.resolution.y);

  for (var i = 0; i < WAVES; i++) {
    let near = f32(i) / WAVES;
    let phase = p.x * (6.0 - 4.0 * near) + inputs.time * (0.3 + near);
    let crest = 0.56 + 0.42 * near + 0.03 * sin(phase + 9.0 * near);
    let water = mix(vec3f(0.36, 0.56, 0.62), vec3f(0, 0.1, 0.2), near);
    color = mix(color, water, 0.85 * smoothstep(0, 0.006, p.y - crest));
  }
  return vec4f(color, 1.0);
}
