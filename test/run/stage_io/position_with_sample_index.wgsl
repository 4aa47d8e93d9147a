// Each sample sees the position of the pixel's centre, here in 64ths, with its depth and w.
/* test
color.size = [1, 1]
skip.hlsl = "dxil-spirv makes SV_Position a plain FragCoord, which is the sample's place"
out.expect = [
  [32.0, 32.0, 16.0, 44.0], [32.0, 32.0, 16.0, 45.0], [32.0, 32.0, 16.0, 46.0], [32.0, 32.0, 16.0, 47.0],
]
*/
@group(0) @binding(0) var<storage, read_write> out: array<vec4f, 4>;
@group(0) @binding(1) var color: texture_multisampled_2d<f32>;

struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) @interpolate(linear, sample) across: f32,
}

@vertex
fn corner(@builtin(vertex_index) index: u32) -> Varyings {
  let at = vec2f(vec2(index & 1, index >> 1)) * 4 - 1;
  return Varyings(vec4(at, 0.25 + at.x / 8 + at.y / 16, 1) * f32(1u << index), 8 * at.x + 8);
}

@fragment
fn fill(
  @builtin(position) at: vec4f,
  @builtin(sample_index) index: u32,
) -> @location(0) vec4f {
  return vec4(round(at.xyz * 64), round(at.w * 64) + f32(index));
}

@compute @workgroup_size(1)
fn main() {
  for (var index = 0; index < 4; index++) {
    out[index] = textureLoad(color, vec2(0), index);
  }
}
