// Each invocation checks that its built-in values agree with what the subgroup can count.
/* test
agreed = { data = [0, 0, 0, 0, 0], expect = [32, 32, 32, 32, 32] }
*/
enable subgroups;
requires subgroup_id;

@group(0) @binding(0) var<storage, read_write> agreed: array<atomic<u32>>;

var<workgroup> members: array<atomic<u32>, 32>;

@compute @workgroup_size(32)
fn main(
  @builtin(subgroup_size) size: u32,
  @builtin(subgroup_invocation_id) lane: u32,
  @builtin(subgroup_id) subgroup: u32,
  @builtin(num_subgroups) count: u32,
) {
  atomicAdd(&members[subgroup], 1);
  workgroupBarrier();
  atomicAdd(&agreed[0], u32(size == subgroupAdd(1u)));
  atomicAdd(&agreed[1], u32(lane == subgroupExclusiveAdd(1u)));
  atomicAdd(&agreed[2], u32(count * size == 32));
  atomicAdd(&agreed[3], u32(subgroup == subgroupBroadcastFirst(subgroup)) & u32(subgroup < count));
  atomicAdd(&agreed[4], u32(atomicLoad(&members[subgroup]) == size));
}
