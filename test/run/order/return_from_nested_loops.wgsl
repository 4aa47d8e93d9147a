// A `return` leaves two loops, each of which runs once.
/* test
input.data = [1, 1]
out.expect = [7, 8, 9]
*/
@group(0) @binding(0) var<storage> input: vec2u;
@group(0) @binding(1) var<storage, read_write> out: array<u32, 3>;

fn from_for() -> u32 {
  loop {
    if input.x != 0 {
      for (var i = 4; i >= 2; i--) { if i == 4 { return 7; } }
      break;
    }
    break;
  }
  return 0;
}

fn from_while() -> u32 {
  switch input.x {
    case 1 { while input.y != 0 { return 8; } if input.y == 0 { break; } out[2] = 1; }
    default {}
  }
  return 0;
}

@compute @workgroup_size(1) fn main() {
  out[0] = from_for();
  out[1] = from_while();
  out[2] = 9;
  loop {
    if input.x != 0 { while input.y != 0 { return; } break; }
    break;
  }
  out[2] = 0;
}
