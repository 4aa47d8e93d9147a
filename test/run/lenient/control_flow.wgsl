// flags: --lenient
// A loop with no exit, a function that can reach its end, and a barrier that is uniform only in fact.
/* test
input.data = [0, 5]
out.expect = [5, 0, 6, 5, 9]
skip.fxc = "FXC refuses a barrier that it cannot prove uniform"
*/
@group(0) @binding(0) var<storage> input: vec2u;
@group(0) @binding(1) var<storage, read_write> out: Results;

struct Results { values: array<u32, 4>, flag: atomic<u32> }

var<workgroup> cells: array<u32, 2>;

fn pick(choice: u32) -> u32 {
  switch choice {
    case 0 { break; }
    default { return choice; }
  }
}

@compute @workgroup_size(2) fn main(@builtin(local_invocation_index) index: u32) {
  if input.x == 1 {
    loop { out.values[0] += 1; }
  }
  cells[index] = input.y + index;
  if index < input.y {
    workgroupBarrier();
    out.values[2 + index] = cells[1 - index];
  }
  if index == 0 {
    out.values[0] = pick(input.y);
    out.values[1] = pick(input.x);
    out.flag = 9u;
  }
}
