// flags: --enable int64
// The first of two words is the low half.
/* test
skip.glsl-es = "ES has no 64-bit scalars"
words.data = [1, 2, 0x3f800000, 0xc0000000]
longs.data = ["0x400000003lu", "0xbf80000040000000lu"]
wide.expect = ["0x200000001lu", "0xc00000003f800000lu", "0xc00000003f800000lu", "0x400000003lu"]
narrow.expect = [[3, 4, 2.0, -1.0], [3, 4, 4.0, -2.0]]
*/
@group(0) @binding(0) var<storage> words: vec4u;
@group(0) @binding(1) var<storage> longs: vec2<u64>;
@group(0) @binding(2) var<storage, read_write> wide: vec4<u64>;
@group(0) @binding(3) var<storage, read_write> narrow: array<vec4i, 2>;

@compute @workgroup_size(1)
fn main() {
  wide = vec4(
    bitcast<vec2<u64>>(words),
    bitcast<u64>(bitcast<vec2f>(words.zw)),
    bitcast<u64>(bitcast<i64>(longs.x)),
  );
  narrow[0] = bitcast<vec4i>(longs);
  narrow[1] = vec4(bitcast<vec2i>(i64(longs.x)), bitcast<vec2i>(bitcast<vec2f>(longs.y) * 2));
}
