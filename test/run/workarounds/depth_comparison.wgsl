// flags: --workaround depth-comparison
// Filtering in the shader gives what a linear sampler does: between texels, at an edge, in a layer
// and with an offset. Only the texel at (1, 0) passes, and in the second layer all but that one.
/* test
flat = { size = [2, 2], data = [0.25, 0.75, 0.25, 0.25] }
layered = { size = [2, 2, 2], data = [0.25, 0.75, 0.25, 0.25, 0.75, 0.25, 0.75, 0.75] }
less.linear = true
color = { size = [2, 1], expect = [[0.25, 0.5625, 1, 0.9375], [0.1875, 0.75, 0, 0.25]] }
*/
@group(0) @binding(0) var flat: texture_depth_2d;
@group(0) @binding(1) var layered: texture_depth_2d_array;
@group(0) @binding(2) var less: sampler_comparison;

@fragment
fn main(@builtin(position) position: vec4f) -> @location(0) vec4f {
  let left = vec4(
    textureSampleCompare(flat, less, vec2(0.5), 0.5),
    textureSampleCompare(flat, less, vec2(0.625, 0.375), 0.5),
    textureSampleCompareLevel(flat, less, vec2(1, 0), 0.5),
    textureSampleCompare(layered, less, vec2(0.375, 0.625), 1, 0.5),
  );
  let right = vec4(
    textureSampleCompareLevel(flat, less, vec2(0.375), 0.5),
    textureSampleCompareLevel(flat, less, vec2(0.25, 0.375), 0.5, vec2(1, 0)),
    textureSampleCompareLevel(flat, less, vec2(0.5), 0.875),
    textureSampleCompare(layered, less, vec2(0.5), 0, 0.5),
  );
  return select(left, right, position.x > 1);
}
