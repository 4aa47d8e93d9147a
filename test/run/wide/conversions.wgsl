// flags: --enable int64
// Integers extend by their own sign and truncate. Floats saturate at what both types can hold.
/* test
skip.glsl-es = "ES has no 64-bit scalars"
floats.data = [1e30, -1e30, -2.5, 1099511627776.0]
word.data = [-2]
long.data = ["0xffffff0080000003lu"]
longs.expect = [
  ["0x7fffff8000000000li", "-9223372036854775808li", "-2li", "0x10000000000li"],
  ["0xffffff0000000000lu", "0lu", "0lu", "0x10000000000lu"],
  ["-2li", "0xfffffffeli", "-2li", "1li"],
]
words.expect = [0x80000003, 0xffffff00, 1, 0x5f7fffff, -1099511627776.0]
*/
@group(0) @binding(0) var<storage> floats: vec4f;
@group(0) @binding(1) var<storage> word: i32;
@group(0) @binding(2) var<storage> long: u64;
@group(0) @binding(3) var<storage, read_write> longs: array<vec4<i64>>;
@group(0) @binding(4) var<storage, read_write> words: array<u32>;

@compute @workgroup_size(1)
fn main() {
  longs[0] = vec4<i64>(floats);
  longs[1] = vec4<i64>(vec4<u64>(floats));
  longs[2] = vec4(i64(word), i64(u32(word)), i64(u64(word)), i64(word < 0));
  let top = long & 0xffffffff00000000lu;
  words[0] = u32(long);
  words[1] = u32(i32(i64(long) >> 32));
  words[2] = u32(bool(top));
  words[3] = bitcast<u32>(f32(top));
  words[4] = bitcast<u32>(f32(i64(top)));
}
