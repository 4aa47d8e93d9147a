// flags: --enable int64,float64
// The bits of doubles, one at a time and in vectors, and conversions to and from 64-bit integers.
/* test
skip.glsl-es = "ES has no 64-bit scalars"
skip.msl = "Metal has no double"
doubles.data = ["1.0000000000000002lf", "-2.0lf"]
words.data = [0, 0x3ff80000, 0, 0xc0080000]
bits.expect = [[1, 0x3ff00000, 0, 0xc0000000], [0, 0xc0000000, 1, 0x3ff00000]]
values.expect = ["1.5lf", "-3.0lf", "-3.0lf", "9007199254740991.0lf"]
longs.expect = ["0x3ff0000000000001lu", "0x7ffffffffffffc00lu", "0xfffffffffffff800lu", "-2li"]
*/
@group(0) @binding(0) var<storage> doubles: vec2<f64>;
@group(0) @binding(1) var<storage> words: vec4u;
@group(0) @binding(2) var<storage, read_write> bits: array<vec4u, 2>;
@group(0) @binding(3) var<storage, read_write> values: vec4<f64>;
@group(0) @binding(4) var<storage, read_write> longs: vec4<u64>;

@compute @workgroup_size(1)
fn main() {
  bits[0] = bitcast<vec4u>(doubles);
  bits[1] = vec4(bitcast<vec2u>(doubles.y), vec2u(bitcast<vec2i>(doubles.x)));
  let odd = 0x1fffffffffffffli + i64(words.x);
  values = vec4(bitcast<vec2<f64>>(words), bitcast<f64>(words.zw), f64(odd));
  let huge = doubles.x * 1e30;
  longs = vec4(bitcast<u64>(doubles.x), u64(i64(huge)), u64(huge), u64(i64(doubles.y)));
}
