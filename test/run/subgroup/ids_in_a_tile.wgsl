// In a workgroup of several rows, each subgroup has one id of its own, below the number of subgroups.
/* test
out = { data = [0, 0], expect = [32, 0] }
*/
enable subgroups;

struct Tally { agreeing: atomic<u32>, repeated: atomic<u32> }

@group(0) @binding(0) var<storage, read_write> out: Tally;
var<workgroup> taken: array<atomic<u32>, 32>;

@compute @workgroup_size(16, 2)
fn main(@builtin(subgroup_id) id: u32, @builtin(num_subgroups) count: u32) {
  let first = subgroupBroadcastFirst(id);
  if subgroupElect() { atomicAdd(&out.repeated, atomicAdd(&taken[id], 1)); }
  workgroupBarrier();
  let is_dense = atomicLoad(&taken[count - 1]) == 1;
  atomicAdd(&out.agreeing, u32(id == first && id < count && is_dense));
}
