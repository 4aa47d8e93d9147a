// Each of these ends in an internal error or invalid bytecode if FXC gets it as it stands.
/* test
input.data = [1, 3, 0, 2]
out.expect = [13, 2, 7]
*/
@group(0) @binding(0) var<uniform> input: vec4u;
@group(0) @binding(1) var<storage, read_write> out: array<u32, 3>;

fn empty_case(start: u32) -> u32 {
  var x = start;
  for (var i = 0u; i < input.w; i++) {
    switch x { case 0 {} default { x = x * 3 + 1; } }
  }
  return x;
}

fn return_in_else(x: u32) -> u32 {
  if input[x & 3] == 0 {} else { return input.w; }
  while x > 8 {
    if input.x > 1 { return 5; }
    if x > 0 {} else { break; }
  }
  return x + 1;
}

fn leave_early(x: u32) -> u32 {
  var y = 0u;
  switch x {
    case 1, 2, default { y = 1; }
    case 3, 4 { y = 7; if x == 3 { break; } y = 8; }
  }
  return y;
}

@compute @workgroup_size(1) fn main() {
  out = array(empty_case(input.x), return_in_else(input.x), leave_early(input.y));
}
