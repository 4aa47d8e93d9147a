// With this `discard` left in its loop, FXC ends in an internal error.
/* test
input.data = [1, 0]
color = { size = [1, 1], expect = [[0.0, 1.0, 0.0, 1.0]] }
turns.data = [0]
turns.expect = [1]
*/
@group(0) @binding(0) var<storage> input: vec2u;
@group(0) @binding(1) var<storage, read_write> turns: u32;

fn is_done() -> bool {
  turns++;
  return input.x != 0;
}

@fragment fn main() -> @location(0) vec4f {
  for (var i = 0; ; i++) {
    let done = is_done();
    if input.y != 0 { discard; }
    if done || i >= 2 { break; }
  }
  return vec4(0, 1, 0, 1);
}
