// A barrier orders two invocations' stores to one word, though nothing loads it.
/* test
stop.data = [1]
marks.data = [1, 1, 1, 1, 1, 1, 1, 1, 1]
marks.expect = [35, 35, 35, 35, 35, 35, 35, 35, 35]
out.expect = [
  [2, 7, 1, "_"], [2, 7, 1, "_"], [2, 7, 1, "_"],
  [2, 7, 1, "_"], [2, 7, 1, "_"], [2, 7, 1, "_"],
  [2, 7, 1, "_"], [2, 7, 1, "_"], [2, 7, 1, "_"],
]
*/
@group(0) @binding(0) var<storage> stop: u32;
@group(0) @binding(1) var<storage, read_write> marks: array<u32, 9>;
@group(0) @binding(2) var<storage, read_write> out: array<vec3u, 9>;
var<private> me: u32;

fn mark() { marks[me] = marks[me] * 31 + 4; }

@compute @workgroup_size(9) fn main(@builtin(local_invocation_index) index: u32) {
  me = index;
  var turn = 0;
  loop {
    storageBarrier();
    out[(me + 1) % 9] = vec3(61, 7, 1);
    storageBarrier();
    mark();
    storageBarrier();
    out[(me + 8) % 9].x = 2;
    storageBarrier();
    turn++;
    if stop != 0 || turn >= 2 { break; }
  }
}
