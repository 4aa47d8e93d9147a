// flags: --enable subgroup_barrier
// Across a subgroup's barrier, its invocations see each other's writes to both kinds of memory.
/* test
passed.data = [10, 20, 30, 40]
count = { data = [0, 3], expect = [12, 3] }
out.expect = [343, 232, 121, 10]
*/
enable subgroups;

struct Count { calls: atomic<u32>, step: u32 }

@group(0) @binding(0) var<storage, read_write> passed: array<u32, 4>;
@group(0) @binding(1) var<storage, read_write> count: Count;
@group(0) @binding(2) var<storage, read_write> out: array<u32, 4>;
var<workgroup> tile: array<u32, 4>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) index: u32) {
  passed[index] += index;
  tile[index] = 100 * index;
  atomicAdd(&count.calls, count.step);
  subgroupBarrier();
  out[index] = passed[3 - index] + tile[3 - index];
}
