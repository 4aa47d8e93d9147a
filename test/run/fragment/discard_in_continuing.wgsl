// `discard` in a `continuing` block, and in a function that a loop's update calls.
/* test
color = { size = [3, 1], format = "r32float", data = 9, expect = [9, 9, 6] }
*/
fn next(turn: i32, column: i32) -> i32 {
  if column == 1 && turn == 2 { discard; }
  return turn + 1;
}

@fragment
fn main(@builtin(position) at: vec4f) -> @location(0) vec4f {
  let column = i32(at.x);
  var total = 0;
  loop {
    total++;
    continuing {
      if column == 0 && total == 2 { discard; }
      break if total == 3;
    }
  }
  for (var turn = 0; turn < 3; turn = next(turn, column)) { total++; }
  return vec4(f32(total));
}
