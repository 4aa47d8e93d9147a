// flags: --clamp-depth viewport --depth-range-slot 0:3
// The written depths, 0.125 to 0.875, are clamped to the range in the host's buffer.
/* test
main.depth = "depth"
range.data = [0.25, 0.75]
color = { size = [4, 1], format = "r32float", expect = [1, 1, 1, 1] }
depth = { size = [4, 1], format = "depth32float", data = 1.0, expect = [0.25, 0.375, 0.625, 0.75] }
skip.glsl = "the runner binds only what the shader declares"
skip.glsl-es = "the runner binds only what the shader declares"
*/
@group(0) @binding(3) var<uniform> range: vec2f;

struct Output {
  @builtin(frag_depth) depth: f32,
  @location(0) color: f32,
}

@fragment
fn main(@builtin(position) position: vec4f) -> Output {
  return Output(position.x / 4, 1);
}
