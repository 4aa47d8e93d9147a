// Broadcasts and shuffles. A shift from outside the four invocations is indeterminate, so dropped.
/* test
out.expect = [
  [12, 10, 13, 12], [0, 11, 23, 0], [12, 10, 12, 13], [10, 12, 22, 0],
  [12, 10, 11, 10], [11, 13, 21, 0], [12, 10, 10, 11], [12, 0, 20, 0],
]
*/
enable subgroups;

@group(0) @binding(0) var<storage, read_write> out: array<array<vec4u, 2>>;

@compute @workgroup_size(4)
fn main(@builtin(subgroup_invocation_id) lane: u32) {
  let value = 10 + lane;
  out[lane][0] = vec4(
    subgroupBroadcast(value, 2u),
    u32(subgroupBroadcastFirst(f32(value))),
    subgroupShuffle(value, 3 - lane),
    subgroupShuffleXor(value, 2u),
  );
  out[lane][1] = vec4(
    select(0, subgroupShuffleUp(value, 1u), lane > 0),
    select(0, subgroupShuffleDown(value, 1u), lane < 3),
    subgroupShuffle(vec2(value, value + 10), i32(3 - lane)).y,
    0,
  );
}
