// Invocations that left a function in different places are together again after the call.
/* test
out.expect = [[100, 127], [21, 127], [3, 127], [3, 127]]
*/
enable subgroups;

@group(0) @binding(0) var<storage, read_write> out: array<vec2u, 4>;

fn classify(lane: u32) -> u32 {
  if lane == 0 { return 100; }
  var turns = 0u;
  for (; turns < 3; turns++) {
    switch lane {
      case 1 { if turns == 1 { return 20 + turns; } }
      default { continue; }
    }
  }
  return turns;
}

@compute @workgroup_size(4)
fn main(@builtin(subgroup_invocation_id) lane: u32) {
  let kind = classify(lane);
  out[lane] = vec2(kind, subgroupAdd(kind));
}
