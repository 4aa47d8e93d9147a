// A compute pass paints a texture and raises a terrain; a render pass lights and draws it.

const SIDE = 64u;
const VERTICES = (SIDE - 1) * (SIDE - 1) * 6;

struct Scene {
  tilt: f32,
  sun: vec3f,
  ambient: f32,
}

@group(0) @binding(3) var<uniform> scene: Scene;
@group(0) @binding(8) var<storage, read_write> raised: array<f32>;
@group(0) @binding(12) var painted: texture_storage_2d<rgba8unorm, write>;

@group(1) @binding(2) var<storage> heights: array<f32>;
@group(1) @binding(5) var paint: texture_2d<f32>;
@group(1) @binding(9) var smoothly: sampler;

@compute @workgroup_size(8, 8)
fn build(@builtin(global_invocation_id) id: vec3u) {
  let radius = length(vec2f(id.xy) / f32(SIDE - 1) - 0.5);
  raised[id.y * SIDE + id.x] = cos(radius * 20) * exp(radius * -4) * 0.3;
  let is_light = ((id.x ^ id.y) & 8) != 0;
  textureStore(painted, id.xy, select(vec4(0.2, 0.4, 0.8, 1), vec4(1, 0.8, 0.5, 1), is_light));
}

struct Surface {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
  @location(1) normal: vec3f,
}

fn height(at: vec2u) -> f32 {
  let inside = min(at, vec2(SIDE - 1));
  return heights[inside.y * SIDE + inside.x];
}

@vertex
fn place(@builtin(vertex_index) index: u32) -> Surface {
  const CORNERS = array(vec2u(0, 0), vec2(1, 0), vec2(0, 1), vec2(0, 1), vec2(1, 0), vec2(1, 1));
  let cell = index / 6;
  let at = vec2(cell % (SIDE - 1), cell / (SIDE - 1)) + CORNERS[index % 6];
  let uv = vec2f(at) / f32(SIDE - 1);
  let z = height(at);
  let slope = vec2(height(at + vec2(1, 0)), height(at + vec2(0, 1))) - z;

  let ground = uv * 2 - 1;
  let up = ground.y * cos(scene.tilt) + z * sin(scene.tilt);
  let away = 3 + ground.y * sin(scene.tilt) - z * cos(scene.tilt);
  return Surface(vec4(ground.x * 2, up * 2, away - 1, away), uv, vec3(-slope, 2 / f32(SIDE - 1)));
}

@fragment
fn shade(surface: Surface) -> @location(0) vec4f {
  let light = scene.ambient + max(dot(normalize(surface.normal), normalize(scene.sun)), 0);
  return vec4(textureSample(paint, smoothly, surface.uv).rgb * light, 1);
}
