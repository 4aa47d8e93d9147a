// flags: --workaround unsigned-zero-tests,workgroup-atomic-stores,bool-component-stores
// Tests for zero, stores to workgroup atomics, and stores to one component of a vector of `bool`.
/* test
input.data = [0, 1, 0xFFFFFFFF, 2]
out.expect = [[1, 0, 0, 0], [1, 0, 2, -2], [0, 1, 1, 0], [1, 0, 1, 0]]
*/
@group(0) @binding(0) var<storage> input: vec4u;
@group(0) @binding(1) var<storage, read_write> out: array<vec4i, 4>;
var<workgroup> count: atomic<u32>;
var<workgroup> balance: atomic<i32>;
var<private> rows: array<vec4<bool>, 2>;

fn clear(flags: ptr<private, vec4<bool>>, i: i32) { flags[i] = false; }

@compute @workgroup_size(1)
fn main() {
  out[0] = vec4i(input == vec4(0));
  atomicStore(&count, input.w);
  atomicStore(&balance, -i32(input.w));
  out[1] = vec4(i32(0 == input.x), i32(input.z == 0), i32(atomicLoad(&count)), atomicLoad(&balance));
  var flags = vec4(false, true, false, false);
  flags[input.w] = true;
  flags[input.y] |= false;
  out[2] = vec4i(flags);
  rows[input.y] = vec4(true);
  rows[input.y][input.z] &= false;
  clear(&rows[1], i32(input.y));
  out[3] = vec4i(rows[1]);
}
