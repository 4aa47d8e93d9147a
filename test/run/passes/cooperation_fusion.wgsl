// Fused calls give what the same calls give apart, with a whole subgroup and with a part of one.
/* test
passed.data = [0, 0, 0]
passed.expect = [64, 64, 32]
*/
enable subgroups, wgslc_saturated_cooperation;

@group(0) @binding(0) var<storage, read_write> passed: array<atomic<u32>, 3>;

fn together(key: u32, own: u32) -> u32 { return 1000 * subgroupMax(key) + subgroupAdd(own); }
fn alone(key: u32, own: u32) -> u32 { return 100 * key + own; }
fn apart(key: u32, own: u32) -> u32 { return saturatedCooperation(together, alone, key, own); }

fn unfused(lane: u32) -> vec4u {
  let first = apart(lane % 2, 1);
  return vec4(first, apart(lane % 3, 2), apart(lane % 2, 3), apart(first, 4));
}

fn fused(lane: u32) -> vec4u {
  var results: vec4u;
  let parity = lane % 2;
  results.x = saturatedCooperation(together, alone, parity, 1);
  let third = lane % 3;
  results.y = saturatedCooperation(together, alone, third, 2);
  results.z = saturatedCooperation(together, alone, parity, 3);
  results.w = saturatedCooperation(together, alone, results.x, 4);
  return results;
}

@compute @workgroup_size(64)
fn main(@builtin(subgroup_invocation_id) lane: u32, @builtin(subgroup_size) size: u32) {
  let results = fused(lane);
  let keys = vec4(lane % 2, lane % 3, lane % 2, results.x);
  atomicAdd(&passed[0], u32(all(results == 1000 * keys + size * vec4u(1, 2, 3, 4))));
  atomicAdd(&passed[1], u32(all(results == unfused(lane))));
  if lane % 2 == 1 {
    atomicAdd(&passed[2], u32(all(fused(lane) == vec4(101, 100 * (lane % 3) + 2, 103, 10104))));
  }
}
