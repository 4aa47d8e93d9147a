// In a fragment shader, a quad is two by two pixels, numbered along its rows.
/* test
color.size = [2, 2]
color.expect = [[1, 10, 11, 1], [0, 11, 10, 1], [11, 0, 1, 1], [10, 1, 0, 1]]
*/
enable subgroups;

@fragment
fn main(@builtin(position) position: vec4f) -> @location(0) vec4f {
  let pixel = dot(floor(position.xy), vec2(1, 10));
  return vec4(quadSwapX(pixel), quadSwapY(pixel), quadSwapDiagonal(pixel), quadBroadcast(pixel, 1));
}
