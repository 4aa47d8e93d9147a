requires sized_binding_array;
@group(0) @binding(0) var layers: binding_array<texture_2d<f32>, 4>;
@group(1) @binding(0) var<uniform> chosen: u32;

@fragment
fn main() -> @location(0) vec4f {
  return textureLoad(layers[chosen], vec2(0, 0), 0);
}
