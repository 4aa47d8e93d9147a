// flags: --enable int64
// Dividing by zero, or the lowest `i64` by -1, gives the dividend and a remainder of zero.
/* test
skip.glsl-es = "ES has no 64-bit scalars"
dividends.data = ["-9223372036854775808li", "-7li", "0x300000001li", "7li"]
divisors.data = ["-1li", "2li", "0li", "-4li"]
signed.expect = [
  ["-9223372036854775808li", "-3li", "0x300000001li", "-1li"], ["0li", "-1li", "0li", "3li"],
]
unsigned.expect = [
  ["0lu", "0x7ffffffffffffffclu", "0x300000001lu", "0lu"],
  ["0x8000000000000000lu", "1lu", "0lu", "7lu"],
]
*/
@group(0) @binding(0) var<storage> dividends: vec4<i64>;
@group(0) @binding(1) var<storage> divisors: vec4<i64>;
@group(0) @binding(2) var<storage, read_write> signed: array<vec4<i64>, 2>;
@group(0) @binding(3) var<storage, read_write> unsigned: array<vec4<u64>, 2>;

@compute @workgroup_size(1)
fn main() {
  signed[0] = dividends / divisors;
  signed[1] = dividends;
  signed[1] %= divisors;
  unsigned[0] = vec4<u64>(dividends) / vec4<u64>(divisors);
  unsigned[1] = vec4<u64>(dividends) % vec4<u64>(divisors);
}
