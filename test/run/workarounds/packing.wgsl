// flags: --workaround byte-packing,pair-unpacking
// Packing by shifts rounds and clamps as the builtins do.
/* test
input.data = [-2.0, 0.2, 1.0, 0.0, 0xFF0000FF, 0x7F80817F, 0x8000FFFF, 0x7FFF8000]
out.expect = [0x00FF3300, 0x007F1981, 1.0, -1.0, [1.0, 0.0, 0.0, 1.0], [1.0, -1.0, -1.0, 1.0]]
*/
struct Input { numbers: vec4f, words: vec4u }
struct Output { packed: vec2u, pair: vec2f, unsigned: vec4f, signed: vec4f }

@group(0) @binding(0) var<storage> input: Input;
@group(0) @binding(1) var<storage, read_write> out: Output;

@compute @workgroup_size(1)
fn main() {
  out.packed = vec2(pack4x8unorm(input.numbers), pack4x8snorm(input.numbers));
  out.pair = vec2(unpack2x16unorm(input.words.z).x, unpack2x16snorm(input.words.w).x);
  out.unsigned = unpack4x8unorm(input.words.x);
  out.signed = unpack4x8snorm(input.words.y);
}
