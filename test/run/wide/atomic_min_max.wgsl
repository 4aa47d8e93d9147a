// flags: --enable int64
// The high half decides, and the values are unsigned. Metal has only these, with no result.
/* test
skip.glsl-es = "ES has no 64-bit scalars"
bounds.data = ["0xfffffffffffffffflu", "0lu"]
bounds.expect = ["7lu", "0xe000000000000000lu"]
*/
@group(0) @binding(0) var<storage, read_write> bounds: array<atomic<u64>, 2>;

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) i: u32) {
  let value = (u64(i) << 61) | u64(7 - i);
  atomicMin(&bounds[0], value);
  atomicMax(&bounds[1], value);
}
