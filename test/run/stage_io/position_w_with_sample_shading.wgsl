// flags spirv: --clip-w-location 3
// flags glsl: --clip-w-location 3
// Each sample sees 1 / w at the pixel's centre, here in 64ths. The centre is halfway from the first
// corner to the middle of the others, so that is (1 / 1) / 2 + (1 / 2 + 1 / 4) / 4.
/* test
color.size = [1, 1]
out.expect = [[44.0, 0.0], [44.0, 1.0], [44.0, 2.0], [44.0, 3.0]]
*/
@group(0) @binding(0) var<storage, read_write> out: array<vec2f, 4>;
@group(0) @binding(1) var color: texture_multisampled_2d<f32>;

@vertex
fn corner(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  let at = vec2f(vec2(index & 1, index >> 1)) * 4 - 1;
  return vec4(at, 0.5, 1) * f32(1u << index);
}

@fragment
fn fill(@builtin(position) at: vec4f, @builtin(sample_index) index: u32) -> @location(0) vec4f {
  return vec4(round(at.w * 64), f32(index), 0, 0);
}

@compute @workgroup_size(1)
fn main() {
  for (var index = 0; index < 4; index++) {
    out[index] = textureLoad(color, vec2(0), index).xy;
  }
}
