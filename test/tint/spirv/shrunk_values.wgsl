// flags spirv: -O -g --spirv-version 1.4 --no-bounds-checks
// Variables become values and phis, each instruction keeps its line, and the interface loses the
// private variable. `left` turns out to be a negative constant, which cannot be an index.
struct Light { colour: vec4f, reach: f32 }
@group(0) @binding(0) var<uniform> light: Light;
@group(0) @binding(1) var<storage, read_write> out: array<vec4f, 4>;

var<private> sum: vec4f;

@compute @workgroup_size(1)
fn main() {
  var left = -1;
  for (var i = 0; i < 4; i++) {
    sum += light.colour;
    sum.w = light.reach;
    if left >= 0 { out[left] = sum; }
    left = -1;
  }
  out[0] = vec4(sum.y, sum.x, light.colour.z, sum.w);
}
