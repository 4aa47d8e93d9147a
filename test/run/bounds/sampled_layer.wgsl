// A sampled layer is clamped to those that exist, however far outside it is.
/* test
layers = { size = [1, 1, 3], data = "coordinates" }
far.data = [2147483647, -2147483648]
out.expect = [200.0, 200.0, 200.0, 0.0, 200.0]
*/
@group(0) @binding(0) var<storage, read_write> out: array<f32, 5>;
@group(0) @binding(1) var<storage> far: vec2i;
@group(0) @binding(2) var layers: texture_2d_array<f32>;
@group(0) @binding(3) var nearest: sampler;

@compute @workgroup_size(1)
fn main() {
  let uv = vec2(0.5);
  out[0] = textureSampleLevel(layers, nearest, uv, far.x, 0).r;
  out[1] = textureSampleLevel(layers, nearest, uv, u32(far.y), 0).r;
  out[2] = textureSampleLevel(layers, nearest, uv, 0xffffffffu, 0).r;
  out[3] = textureSampleLevel(layers, nearest, uv, far.y, 0).r;
  out[4] = textureGather(0, layers, nearest, uv, far.x).x;
}
