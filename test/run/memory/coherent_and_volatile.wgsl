// flags: --enable coherent_buffers,volatile_buffers
// Marked buffers are read, written and changed atomically like any others.
/* test
passed.data = [10, 20, 30, 40]
count = { data = [0, 3], expect = [12, 3] }
out.expect = [343, 232, 121, 10]
*/
struct Count { calls: atomic<u32>, step: u32 }

@coherent @group(0) @binding(0) var<storage, read_write> passed: array<u32, 4>;
@volatile @group(0) @binding(1) var<storage, read_write> count: Count;
@group(0) @binding(2) var<storage, read_write> out: array<u32, 4>;
var<workgroup> tile: array<u32, 4>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) index: u32) {
  passed[index] += index;
  tile[index] = 100 * index;
  atomicAdd(&count.calls, count.step);
  storageBarrier();
  workgroupBarrier();
  out[index] = passed[3 - index] + tile[3 - index];
}
