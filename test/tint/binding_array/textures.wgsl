// flags: --binding-count 0:0=8
// Only the index that can differ between invocations is marked as non-uniform.
enable wgpu_binding_array;

@group(0) @binding(0) var images: binding_array<texture_2d<f32>>;
@group(1) @binding(0) var samplers: binding_array<sampler, 2>;
@group(2) @binding(0) var<uniform> chosen: u32;

fn shade(image: texture_2d<f32>, uv: vec2f) -> vec4f {
  return textureSample(image, samplers[chosen], uv);
}

@fragment
fn main(@location(0) uv: vec2f, @location(1) @interpolate(flat) material: u32) -> @location(0) vec4f {
  return shade(images[material], uv);
}
