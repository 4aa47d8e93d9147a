// flags: --enable subgroup_barrier
enable subgroups;
@group(0) @binding(0) var<storage, read_write> out: array<u32, 64>;
var<workgroup> passed: array<u32, 64>;

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) index: u32) {
  passed[index] = index;
  subgroupBarrier();
  out[index] = passed[index ^ 1];
}
