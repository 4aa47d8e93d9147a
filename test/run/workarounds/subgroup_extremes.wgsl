// flags: --workaround nested-subgroup-extremes
// An extreme of an extreme is the inner one, but not once something has been added to it.
/* test
skip.fxc = "subgroups need shader model 6.0"
out.expect = [[5, 5, 8, 8], [5, 5, 8, 8], [5, 5, 8, 8], [5, 5, 8, 8]]
*/
enable subgroups;

@group(0) @binding(0) var<storage, read_write> out: array<vec4u, 4>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) i: u32) {
  let least = subgroupMin(i + 5);
  _ = subgroupMin(least);
  out[i] = vec4(
    subgroupMax(least),
    subgroupMin(subgroupMax(subgroupMin(i + 5))),
    subgroupMax(least + i),
    subgroupMin(subgroupMax(i + 5)),
  );
}
