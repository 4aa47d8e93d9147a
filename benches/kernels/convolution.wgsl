// A 5 by 5 filter over an image in a buffer, with the edge repeated.
/* bench
workgroups = [48, 48]
size.data = [384, 384]
weights.floats = 25
image.floats = 147456
filtered.floats = 147456
*/
@group(0) @binding(0) var<uniform> size: vec2i;
@group(0) @binding(1) var<storage> weights: array<array<f32, 5>, 5>;
@group(0) @binding(2) var<storage> image: array<f32>;
@group(0) @binding(3) var<storage, read_write> filtered: array<f32>;

const RADIUS = 2;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) global: vec3u) {
  let pixel = vec2i(global.xy);
  if any(pixel >= size) {
    return;
  }
  var sum = 0.0;
  for (var y = -RADIUS; y <= RADIUS; y++) {
    for (var x = -RADIUS; x <= RADIUS; x++) {
      let at = clamp(pixel + vec2(x, y), vec2(0), size - 1);
      sum += weights[y + RADIUS][x + RADIUS] * image[at.y * size.x + at.x];
    }
  }
  filtered[pixel.y * size.x + pixel.x] = sum;
}
