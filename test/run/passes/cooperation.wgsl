// A whole subgroup calls `cooperate` once for each distinct input; a part of one calls `fallback`.
// Each result is compared with what the subgroup's size and lanes imply.
/* test
passed.data = [0, 0, 0, 0]
passed.expect = [64, 64, 32, 64]
*/
enable subgroups, wgslc_saturated_cooperation;

@group(0) @binding(0) var<storage, read_write> passed: array<atomic<u32>, 4>;

struct Answer { key: vec2f, lanes: u32, own: u32 }

var<private> rounds: u32;

fn together(key: vec2f, own: u32) -> Answer {
  rounds++;
  return Answer(subgroupBroadcastFirst(key), subgroupAdd(1u), own);
}

fn alone(key: vec2f, own: u32) -> Answer {
  return Answer(key, 0, own);
}

fn ask(key: vec2f, own: u32) -> Answer {
  return saturatedCooperation(together, alone, key, own);
}

fn count(test: u32, holds: bool) {
  atomicAdd(&passed[test], u32(holds));
}

@compute @workgroup_size(64)
fn main(@builtin(subgroup_invocation_id) lane: u32, @builtin(subgroup_size) size: u32) {
  let key = vec2(1.5, f32(lane % 3));
  let whole = ask(key, lane);
  count(0, all(whole.key == key) && whole.lanes == size && whole.own == lane);
  count(1, rounds == 3);

  // The two zeros are equal as numbers, but not as bits.
  rounds = 0;
  _ = ask(vec2(bitcast<f32>(lane << 31)), lane);
  count(3, rounds == 2);

  if lane % 2 == 0 {
    let part = ask(key, lane);
    count(2, all(part.key == key) && part.lanes == 0 && part.own == lane);
  }
}
