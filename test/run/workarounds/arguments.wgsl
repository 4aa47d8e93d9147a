// flags: --workaround handle-arguments,matrix-arguments
// Textures, samplers and matrices reach a function through other functions, and a matrix is a copy.
/* test
input.data = [1.0, 2.0, 3.0, 4.0]
first = { size = [1, 1], data = 5 }
second = { size = [1, 1], data = 7 }
out.expect = [5.0, 7.0, 14.0, 7.0, 10.0, 2.0, 3.0, 20.0]
*/
struct Pair { turns: array<mat2x2f, 2>, scale: f32 }

@group(0) @binding(0) var<storage> input: mat2x2f;
@group(0) @binding(1) var<storage, read_write> out: array<f32, 8>;
@group(0) @binding(2) var first: texture_2d<f32>;
@group(0) @binding(3) var second: texture_2d<f32>;
@group(0) @binding(4) var nearest: sampler;
var<private> shared_turn: mat2x2f;

fn load(image: texture_2d<f32>) -> f32 { return textureLoad(image, vec2(0), 0).x; }

fn both(image: texture_2d<f32>, how: sampler) -> f32 {
  return load(image) + textureSampleLevel(image, how, vec2(0.5), 0).x;
}

fn apply(turn: mat2x2f, v: vec2f) -> vec2f { return turn * v; }

fn after_change(turn: mat2x2f) -> f32 {
  shared_turn[0].y = 100;
  return turn[0].y;
}

fn pick(pair: Pair, i: u32) -> f32 { return pair.turns[i][1].x * pair.scale; }

@compute @workgroup_size(1)
fn main(@builtin(local_invocation_index) zero: u32) {
  out[0] = load(first);
  out[1] = load(second);
  out[2] = both(second, nearest);
  let twice = apply(input, apply(input, vec2(1, 0)));
  out[3] = twice.x;
  out[4] = twice.y;
  shared_turn = input;
  out[5] = after_change(shared_turn);
  out[6] = pick(Pair(array(input, transpose(input)), 1), zero);
  for (var i = 1u; pick(Pair(array(mat2x2f(), transpose(input)), 10), i) > 0; i--) {
    out[7] = pick(Pair(array(input, transpose(input)), 10), i);
  }
}
