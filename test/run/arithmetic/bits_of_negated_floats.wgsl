// The bits of `-x` and `abs(x)`, which FXC would carry into integer instructions as modifiers.
// -6.0 is 0xc0c00000, and 6.0 is 0x40c00000.
/* test
input.data = [-6.0, 6.0]
out.expect = [3, 4, 12, 4, 3, 3, 0.75, -0.75]
*/
struct Results {
  ones: vec2u,
  top: vec2u,
  exponents: vec2i,
  fractions: vec2f,
}

@group(0) @binding(0) var<storage> input: vec2f;
@group(0) @binding(1) var<storage, read_write> out: Results;

@compute @workgroup_size(1) fn main() {
  let positive = abs(input.x);
  let negative = -input.y;
  out.ones = vec2(countOneBits(bitcast<u32>(positive)), countOneBits(bitcast<u32>(negative)));
  out.top = vec2((bitcast<u32>(negative) >> 20) & 15, (bitcast<u32>(positive) >> 28) & 7);
  out.exponents = vec2(frexp(positive).exp, frexp(negative).exp);
  out.fractions = vec2(frexp(positive).fract, frexp(negative).fract);
}
