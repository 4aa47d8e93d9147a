// flags: --workaround cube-array-comparison
// At the centre of a face, the average of four comparisons is what a linear sampler gives.
/* test
skip.glsl-es = "an explicit level of a cube array of depths needs ES 3.20"
cubes = { size = [2, 2, 12], data = "coordinates" }
less.linear = true
color = { size = [1, 1], expect = [[0.75, 0.5, 0.25, 0]] }
*/
@group(0) @binding(0) var cubes: texture_depth_cube_array;
@group(0) @binding(1) var less: sampler_comparison;

// The top face of the second cube holds 800, 801, 810 and 811.
@fragment
fn main() -> @location(0) vec4f {
  return vec4(
    textureSampleCompare(cubes, less, vec3(0, 1, 0), 1, 800.5 / 4096),
    textureSampleCompareLevel(cubes, less, vec3(0, 1, 0), 1, 805.0 / 4096),
    textureSampleCompare(cubes, less, vec3(0, 1, 0), 1, 810.5 / 4096),
    textureSampleCompare(cubes, less, vec3(0, 1, 0), 0, 800.5 / 4096),
  );
}
