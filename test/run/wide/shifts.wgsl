// flags: --enable int64
// A 64-bit shift uses its count modulo 64, and a signed right shift copies the sign.
/* test
skip.glsl-es = "ES has no 64-bit scalars"
counts.data = [32, 63, 64, 97]
out.expect = [
  ["0x300000000lu", "0x8000000000000000lu", "3lu", "0x600000000lu"],
  ["0x80000000lu", "1lu", "0x8000000000000000lu", "0x40000000lu"],
  ["-256li", "-1li", "-1099511627776li", "-128li"],
  ["-4294967296li", "0x2000000000lu", "0x200000000lu", "0lu"],
]
*/
@group(0) @binding(0) var<storage, read_write> out: array<vec4<u64>>;
@group(0) @binding(1) var<storage> counts: vec4u;

@compute @workgroup_size(1)
fn main() {
  out[0] = vec4(3lu) << counts;
  out[1] = vec4(0x8000000000000000lu) >> counts;
  out[2] = vec4<u64>(vec4(-1li << 40) >> counts);
  out[3] = vec4(u64(-1li << counts.x), u64(counts.x) << 32, 1, 0);
  out[3].z <<= counts.w;
}
