// flags: --lenient
// Constants that WGSL refuses: too large, infinite, or outside what a builtin takes.
/* test
input.data = [2.5, 0.0]
out.expect = [0x7f7fffff, 0xff7fffff, 0x7f800000, 1, 2.5, 0x7fffffff, 0x80000000, 0xfffffffe, 0.0, 7]
*/
@group(0) @binding(0) var<storage> input: vec2f;
@group(0) @binding(1) var<storage, read_write> out: array<u32, 10>;

const LARGEST = 3.40282347e38;
override seven = 7u;

@compute @workgroup_size(1u, 1i) fn main() {
  out[0] = bitcast<u32>(LARGEST + input.y);
  out[1] = bitcast<u32>(vec2f(1, -3.4028235e38).y + input.y);
  let infinity = bitcast<f32>(0x7f800000u);
  out[2] = bitcast<u32>(infinity);
  out[3] = u32(input.x > bitcast<f32>(0xff800000u));
  out[4] = bitcast<u32>(min(input.x, infinity));
  // An integer that does not fit `i32` is a `u32`, so the shift brings in a zero.
  let ones = 0xffffffff;
  out[5] = ones >> 1;
  let top = 1 << 31;
  out[6] = top;
  out[7] = bitcast<u32>(-1i) << 1;
  out[8] = bitcast<u32>(clamp(input.x, 1, 0));
  out[9] = seven;
}
