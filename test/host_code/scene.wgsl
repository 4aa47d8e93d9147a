// Each `fill` program writes 1, 2, 3 and so on to the numbers of a `Scene` that has two particles,
// in the order of their declarations. `read_back` then lists what it finds there.
enable f16;

const LIGHTS = 2;
const GRAVITY = vec3f(0, -9.81, 0);
const double = 1.5h;
const SUN = Light(vec3(1, 2, 3), 4, mat3x3f(1, 0, 0, 0, 1, 0, 0, 0, 1), vec2(5, 6));
const FLAGS = array(true, false);
const HUGE = 0x7fffffffffffffff;

@id(7) override gain = 1.0;
override bias = 0.0;

struct Light {
  color: vec3f,
  range: f32,
  basis: mat3x3f,
  @size(60) cell: vec2i,
}

// Each of these names is reserved by one of the host's languages.
struct Math {
  in: u32,
  float: f32,
  @align(16) None: vec3h,
  int: f16,
  Light: Light,
}

struct Particle {
  at: vec3f,
  hits: atomic<u32>,
  spin: mat2x3h,
}

struct Scene {
  time: f32,
  view: mat4x4f,
  corners: array<array<vec3u, 2>, 2>,
  lights: array<Light, LIGHTS>,
  awkward: Math,
  skew: mat2x2f,
  last: f32,
  particles: array<Particle>,
}

// Its array starts where no structure of its first member could end.
struct Log {
  tint: vec4f,
  count: u32,
  numbers: array<f32>,
}

@group(0) @binding(0) var<storage, read_write> scene: Scene;
@group(0) @binding(1) var<storage, read_write> found: array<f32>;
@group(1) @binding(0) var<storage> log: Log;
@group(1) @binding(1) var shadows: texture_depth_2d;
@group(1) @binding(2) var nearest: sampler;

var<private> count: u32;

fn put(numbers: vec4f, used: u32) {
  for (var i = 0u; i < used; i++) {
    found[count] = numbers[i];
    count++;
  }
}

fn put3(numbers: vec3f) { put(vec4(numbers, 0), 3); }
fn put1(number: f32) { put(vec4(number), 1); }

fn put_light(light: Light) {
  put(vec4(light.color, light.range), 4);
  for (var i = 0; i < 3; i++) { put3(light.basis[i]); }
  put(vec2f(light.cell).xyxy, 2);
}

@compute @workgroup_size(1, LIGHTS - 1) fn read_back() {
  put1(scene.time * gain + bias);
  for (var i = 0; i < 4; i++) { put(scene.view[i], 4); }
  for (var i = 0; i < 4; i++) { put3(vec3f(scene.corners[i / 2][i % 2])); }
  for (var i = 0; i < LIGHTS; i++) { put_light(scene.lights[i]); }
  put(vec4(f32(scene.awkward.in), scene.awkward.float, 0, 0), 2);
  put(vec4f(vec4(scene.awkward.None, scene.awkward.int)), 4);
  put_light(scene.awkward.Light);
  put(vec4(scene.skew[0], scene.skew[1]), 4);
  put1(scene.last);
  for (var i = 0u; i < arrayLength(&scene.particles); i++) {
    let particle = &scene.particles[i];
    put(vec4(particle.at, f32(atomicLoad(&particle.hits))), 4);
    put3(vec3f(particle.spin[0]));
    put3(vec3f(particle.spin[1]));
  }
}

struct Corner {
  @location(0) at: vec3f,
  @location(1) uv: vec2f,
}

@vertex fn place(corner: Corner, @location(4) bone: u32, @location(5) weights: vec3h) -> @builtin(position) vec4f {
  return vec4(corner.at, log.numbers[bone] * f32(weights.x));
}

@fragment fn shade() -> @location(0) vec4f {
  return textureGather(shadows, nearest, vec2f()) * log.tint;
}
