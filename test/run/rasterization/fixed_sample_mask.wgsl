// flags: --sample-mask 0xA
// A shader that has no mask of its own writes only the chosen samples.
/* test
color.size = [2, 2]
out.expect = [0.0, 9.0, 0.0, 9.0]
*/
@group(0) @binding(0) var<storage, read_write> out: vec4f;
@group(0) @binding(1) var color: texture_multisampled_2d<f32>;

@fragment
fn fill() -> @location(0) vec4f {
  return vec4(9);
}

@compute @workgroup_size(1)
fn main() {
  for (var index = 0; index < 4; index++) {
    out[index] = textureLoad(color, vec2(0), index).r;
  }
}
