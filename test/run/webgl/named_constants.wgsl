// Text keeps the names of constants, wherever a target wants a constant expression too.
/* test
size.data = [3, 0, 0, 0]
source = { size = [4, 4], data = "coordinates" }
color = { size = [1, 1], expect = [23.0, 7.0, 3.5, 10012.0] }
*/
const CMD_END = 0u;
const CMD_FILL = 3;
const CMD_CLIP = 4u;
const STEP = 2;
const BACK = -1;
const HALF = 0.5;
const UP = vec3(0.0, 1.0, 0.0);
const TURN = mat2x2f(0, 1, -1, 0);
const SHIFT = vec2(2, 1);

@group(0) @binding(0) var<uniform> size: vec4u;
@group(0) @binding(1) var source: texture_2d<f32>;
@group(0) @binding(2) var nearest: sampler;

fn command(tag: u32) -> i32 {
  const BASE = 20;
  switch tag {
    case CMD_END: { return 0; }
    case 9, (CMD_FILL), CMD_CLIP + 1: { return BASE + i32(tag); }
    default: { return BACK; }
  }
}

fn scaled(n: i32) -> f32 {
  const BASE = 0.25;
  return f32(n * STEP + BACK) + STEP + BASE * f32(n - 3);
}

@fragment fn main() -> @location(0) vec4f {
  let x = f32(size.x);
  let turned = TURN * vec2(x, 0) + HALF;
  let texel = textureSampleLevel(source, nearest, vec2(0.125), 0, SHIFT);
  return vec4(
    f32(command(size.x)),
    scaled(i32(size.x)) + (HALF * 2 - UP[size.x - STEP]),
    turned[CMD_FILL - STEP],
    texel.g,
  );
}
