// FXC folds a divisor to zero, and an index past the end, in branches that never run.
/* test
cells.data = [7, 8, 9, 2]
cells.expect = [7, 8, 9, 2]
*/
@group(0) @binding(0) var<storage, read_write> cells: array<u32, 4>;
var<private> table: array<u32, 4>;

fn wrap(i: u32, period: u32) -> u32 {
  if period == 0 { return i; }
  return i % period;
}

fn share(n: i32, parts: i32) -> i32 {
  if parts > 0 { return n / parts; }
  return n;
}

fn look_up(i: u32, last: u32) -> u32 {
  if last < 4 {
    table[last] = 1;
    if i <= last { return table[i]; }
  }
  return 0;
}

@compute @workgroup_size(1) fn main() {
  for (var y = 0u; y < 2; y++) {
    for (var x = 0u; x < 2; x++) {
      cells[y * 2 + x] = u32(share(i32(wrap(cells[y * 2 + x], 0)), 0)) + look_up(7, cells[3]);
    }
  }
}
