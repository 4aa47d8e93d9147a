// flags: --workaround cube-array-comparison
// Filtering in the shader gives what a linear sampler does, on each face. The point lies a quarter
// of the way to the right texels and three quarters of the way to the lower ones.
/* test
skip.glsl-es = "an explicit level of a cube array of depths needs ES 3.20"
cubes = { size = [2, 2, 12], data = "coordinates" }
less.linear = true
color = { size = [6, 1], expect = [
  [0.8125, 0.75, 0.1875, 0], [0.8125, 0.75, 0.1875, 0], [0.8125, 0.75, 0.1875, 0],
  [0.8125, 0.75, 0.1875, 0], [0.8125, 0.75, 0.1875, 0], [0.8125, 0.75, 0.1875, 0],
] }
*/
@group(0) @binding(0) var cubes: texture_depth_cube_array;
@group(0) @binding(1) var less: sampler_comparison;

const DIRECTIONS = array(
  vec3f(4, -1, 1), vec3f(-4, -1, -1), vec3f(-1, 4, 1), vec3f(-1, -4, -1), vec3f(-1, -1, 4), vec3f(1, -1, -4),
);

// The first face of the second cube holds 600, 601, 610 and 611.
@fragment
fn main(@builtin(position) position: vec4f) -> @location(0) vec4f {
  let direction = DIRECTIONS[u32(position.x)];
  let least = 600 + 100 * floor(position.x);
  return vec4(
    textureSampleCompare(cubes, less, direction, 1, (least + 0.5) / 4096),
    textureSampleCompareLevel(cubes, less, direction, 1, (least + 5) / 4096),
    textureSampleCompare(cubes, less, direction, 1, (least + 10.5) / 4096),
    textureSampleCompare(cubes, less, direction, 0, least / 4096),
  );
}
