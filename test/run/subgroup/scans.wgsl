// Exclusive scans start from the identity, and inclusive ones count the invocation itself.
/* test
out.expect = [[0, 2, 1, 2], [2, 5, 2, 6], [5, 9, 6, 24], [9, 14, 24, 120]]
*/
enable subgroups;

@group(0) @binding(0) var<storage, read_write> out: array<vec4u>;

@compute @workgroup_size(4)
fn main(@builtin(subgroup_invocation_id) lane: u32) {
  let value = lane + 2;
  out[lane] = vec4(
    subgroupExclusiveAdd(value),
    u32(subgroupInclusiveAdd(f32(value))),
    u32(subgroupExclusiveMul(i32(value))),
    subgroupInclusiveMul(vec2(1, value)).y,
  );
}
