// flags: --enable float64
// Each result needs more than the 24 bits of an `f32`.
/* test
skip.glsl-es = "ES has no 64-bit scalars"
skip.msl = "Metal has no double"
x.data = ["4294967297.0lf", "0.5lf", "-3.0lf", "1e300lf"]
out.expect = [
  "4294967297.5lf", "-12884901891.0lf", "8589934594.0lf", "4294967297.0lf", "4294967297.0lf",
  "-4294967297.0lf", "2147483645.5lf", "4294967297.0lf", "1.0lf", "16777217.0lf", "4294967297.0lf",
]
words.expect = [0x7fffffff, 0x80000000, 0xffffffff, 0, 16777217, 0.5]
*/
@group(0) @binding(0) var<storage> x: vec4<f64>;
@group(0) @binding(1) var<storage, read_write> out: array<f64>;
@group(0) @binding(2) var<storage, read_write> words: array<u32>;

@compute @workgroup_size(1)
fn main() {
  out[0] = x.x + x.y;
  out[1] = x.x * x.z;
  out[2] = x.x / x.y;
  out[3] = abs(-x.x);
  out[4] = min(x.x, x.w);
  out[5] = clamp(-x.w, -x.x, x.y);
  out[6] = fma(x.x, x.y, x.z);
  out[7] = select(x.y, x.x, x.x > 4294967296.5);
  out[8] = saturate(x.w);
  out[9] = f64(u32(-x.z) + 16777214);
  out[10] = max(x.xy, x.zz).x;
  words[0] = u32(i32(x.x));
  words[1] = u32(i32(-x.w));
  words[2] = u32(x.x);
  words[3] = u32(x.z);
  words[4] = u32(out[9] + x.y);
  words[5] = bitcast<u32>(f32(x.y));
}
