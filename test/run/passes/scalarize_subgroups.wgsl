// Split subgroup calls keep their signedness, and share one lane operand.
// flags: --scalarize
/* test
values.data = [1, 0xfffffff8, 5, 2]
out.expect = [[1, 0, -8, 0], [0xfffffff8, 1, 5, 2], [2, 3, 0, 6]]
*/
enable subgroups;

@group(0) @binding(0) var<storage, read_write> out: array<vec4u, 3>;
@group(0) @binding(1) var<storage> values: vec4u;

@compute @workgroup_size(4)
fn main(@builtin(subgroup_invocation_id) lane: u32) {
  let own = vec2(values[lane], lane);
  let least = vec4(subgroupMin(own), vec2u(subgroupMin(vec2i(own))));
  let moved = vec4(subgroupShuffle(own, lane ^ 1), subgroupBroadcast(own, 2));
  let others = vec4(subgroupShuffleXor(own, 3), subgroupAdd(own));
  if lane == 0 {
    out = array(least, moved, others);
  }
}
