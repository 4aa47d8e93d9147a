// flags: --lenient
// Operators without parentheses group as in C.
/* test
input.data = [1, 2, 3, 0]
out.expect = [7, 32, 3, 32, 1, 0, 1, 3]
*/
@group(0) @binding(0) var<storage> input: vec4u;
@group(0) @binding(1) var<storage, read_write> out: array<u32, 8>;

@compute @workgroup_size(1) fn main() {
  let one = input.x;
  let two = input.y;
  let three = input.z;
  let no = input.w == 1;
  out[0] = one << two | three;
  out[1] = one << two + three;
  out[2] = one | three ^ one & three;
  out[3] = one << two << three;
  out[4] = u32(!no || no && no);
  out[5] = u32(no & no == no);
  out[6] = u32(no == two < one);
  out[7] = three & one + two;
}
