// Each reduction, over a workgroup of four so that the subgroup's size does not matter.
/* test
values.data = [3, 7, 11, 2]
out.expect = [[23, 462, 2, 15], [13, 23, 46, -23], [11.5, 28.875, 1.0, 5.5]]
*/
enable subgroups;

struct Results {
  unsigned: vec4u,
  signed: vec4i,
  floats: vec4f,
}

@group(0) @binding(0) var<storage, read_write> out: Results;
@group(0) @binding(1) var<storage> values: vec4u;

@compute @workgroup_size(4)
fn main(@builtin(subgroup_invocation_id) lane: u32) {
  let value = values[lane];
  let half = f32(value) / 2;
  let results = Results(
    vec4(subgroupAdd(value), subgroupMul(value), subgroupAnd(value), subgroupOr(value)),
    vec4(subgroupXor(i32(value)), subgroupAdd(i32(value) * vec3(1, 2, -1))),
    vec4(subgroupAdd(half), subgroupMul(half), subgroupMin(half), subgroupMax(half)),
  );
  if lane == 2 {
    out = results;
  }
}
