// flags: --enable int64
// 64-bit integers carry between their halves, wrap, and compare by their own signedness.
/* test
skip.glsl-es = "ES has no 64-bit scalars"
s.data = ["0x7fffffffffffffffli", "-1li", "0x100000001li", "0li"]
u.data = ["0xfffffffffffffffflu", "0xfffffffflu", "1lu"]
signed.expect = [
  "-9223372036854775808li", "-9223372036854775808li", "-9223372036854775808li", "0x200000001li",
  "-2li", "-1li", "0x100000001li", "0li", "0li", "0x1ffffffffli", "-4294967298li", "0li",
  "0x100000000li",
]
unsigned.expect = [
  "0x100000000lu", "0lu", "2lu", "0xfffffffe00000001lu", "1lu", "0xfffffffffffffffflu", "1lu",
  "0xfffffffffffffffflu", "0x8000000000000000lu", "0xffffffff00000001lu", "0xfffffffflu",
]
*/
@group(0) @binding(0) var<storage> s: array<i64, 4>;
@group(0) @binding(1) var<storage> u: array<u64, 3>;
@group(0) @binding(2) var<storage, read_write> signed: array<i64>;
@group(0) @binding(3) var<storage, read_write> unsigned: array<u64>;

@compute @workgroup_size(1)
fn main() {
  let lowest = s[0] + 1;
  signed[0] = lowest;
  signed[1] = -lowest;
  signed[2] = abs(lowest);
  signed[3] = s[2] * s[2];
  signed[4] = s[0] * 2;
  signed[5] = min(s[1], s[2]);
  signed[6] = max(s[1], s[2]);
  signed[7] = clamp(s[1], s[3], s[2]);
  signed[8] = sign(s[2]) + sign(lowest) + sign(s[3]);
  signed[9] = dot(vec2(s[2], s[1]), vec2(2, 3));
  signed[10] = ~s[2];
  signed[11] = i64(s[0] + 1 > s[0]);
  signed[12] = s[2];
  signed[12]--;

  unsigned[0] = u[1] + u[2];
  unsigned[1] = u[0] + u[2];
  unsigned[2] = u[2] - u[0];
  unsigned[3] = u[1] * u[1];
  unsigned[4] = min(u[0], u[2]);
  unsigned[5] = max(u[0], u[2]);
  unsigned[6] = u64(u[0] > u[2]);
  unsigned[7] = abs(u[0]);
  unsigned[8] = clamp(u[0], 1, 0x8000000000000000lu);
  unsigned[9] = (u[0] ^ u[1]) | u[2];
  unsigned[10] = select(vec2(u[0]), vec2(u[1]), vec2(u[0], u[2]) < vec2(u[1])).y;
}
