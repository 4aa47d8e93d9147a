// A derivative runs where it is written, though only one pixel of the quad uses it.
/* test
heights.data = [1.0, 4.0]
mode.data = [1]
color = { size = [2, 2], expect = [[3, 0, 0, 1], [0, 0, 0, 1], [0, 0, 0, 1], [0, 0, 0, 1]] }
*/
@group(0) @binding(0) var<storage> heights: array<f32, 2>;
@group(0) @binding(1) var<uniform> mode: u32;

@fragment fn main(@builtin(position) p: vec4f) -> @location(0) vec4f {
  var color = vec4f(0, 0, 0, 1);
  if mode == 1 {
    let slope = dpdxFine(heights[u32(p.x)]);
    if p.x + p.y < 1.5 {
      color.r = slope * heights[mode - 1];
    }
  }
  return color;
}
