// Constant arguments decide a callee's branches, and a `return` leaves a loop by its end.
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;

fn scaled(value: u32, doubles: bool) -> u32 {
  if doubles { return value * 2; }
  return value;
}

fn find(wanted: u32) -> u32 {
  for (var i = 0u; i < 8; i++) {
    if out[i] == wanted { return i; }
  }
  return 8;
}

@compute @workgroup_size(1)
fn main() {
  let first = out[0];
  out[1] = find(scaled(first, true)) + scaled(first, true) + scaled(3, false);
}
