// Uses each part of the JSON. Never edit this file or version_1.json: hosts rely on that format.
enable wgpu_binding_array;

const TILE = vec2(8u, 4);
const LIMITS = array(9007199254740991, -9007199254740993);
const WEIGHT = 0.1;

@id(0) override gain = 0.5;
override twice = gain * 2;

struct Light { power: f32, @align(32) turns: array<mat3x3f, 2> }
struct Surface {
  @invariant @builtin(position) position: vec4f,
  @location(3) @interpolate(linear, centroid) uv: vec2f,
}

@group(0) @binding(1) var<uniform> light: Light;
@group(0) @binding(4) var<storage, read_write> points: array<vec3f>;
@group(0) @binding(5) var canvas: texture_storage_2d<rgba8unorm, write>;
@group(1) @binding(0) var layers: binding_array<texture_2d<f32>, 3>;
@group(1) @binding(7) var linear: sampler;
@group(2) @binding(0) var video: texture_external;
@group(2) @binding(1) var plain: texture_2d<f32>;
var<immediate> offset: vec2f;
var<workgroup> total: f32;

@compute @workgroup_size(TILE.x, TILE.y)
fn scatter(@builtin(local_invocation_index) i: u32) {
  total = light.power * twice;
  points[i].x = total + f32(textureNumLevels(plain));
  textureStore(canvas, vec2(i), textureSampleLevel(plain, linear, offset, 0));
}

@vertex
fn place(@location(0) at: vec4f) -> Surface {
  return Surface(at, offset);
}

@fragment
fn shade(surface: Surface) -> @location(0) vec4f {
  return textureSample(layers[1], linear, surface.uv) + textureLoad(video, vec2i());
}
