// A shader reads what two targets held, with fewer channels than they have, and swaps values between them.
/* test
skip.hlsl = "Direct3D has no framebuffer fetch"
main.targets = ["floats", "integers"]
scale.data = [2.0]
floats = { size = [2, 1], data = [[1, 2, 3, 4], [5, 6, 7, 8]], expect = [[2, 4, 6, -10], [10, 12, 14, -30]] }
integers = { size = [2, 1], format = "rg32sint", data = [[-10, 20], [-30, 40]], expect = [[20, 1], [40, 5]] }
*/
enable chromium_experimental_framebuffer_fetch;

@group(0) @binding(0) var<uniform> scale: f32;

struct Before { @color(1) integers: vec2i }
struct After { @location(0) floats: vec4f, @location(1) integers: vec2i }

@fragment
fn main(@color(0) floats: vec3f, before: Before) -> After {
  return After(vec4(floats * scale, f32(before.integers.x)), vec2(before.integers.y, i32(floats.x)));
}
