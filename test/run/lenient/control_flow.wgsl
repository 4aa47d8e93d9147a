// flags: --lenient
// A loop with no exit, a function that can reach its end, and an atomic that is assigned.
/* test
input.data = [0, 5]
out.expect = [5, 0, 9]
*/
@group(0) @binding(0) var<storage> input: vec2u;
@group(0) @binding(1) var<storage, read_write> out: Results;

struct Results { values: array<u32, 2>, flag: atomic<u32> }

fn pick(choice: u32) -> u32 {
  switch choice {
    case 0 { break; }
    default { return choice; }
  }
}

@compute @workgroup_size(1) fn main() {
  if input.x == 1 {
    loop { out.values[0] += 1; }
  }
  out.values[0] = pick(input.y);
  out.values[1] = pick(input.x);
  out.flag = 9u;
}
