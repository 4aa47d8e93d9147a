// DXC would replace each of these variables, which one copy writes, with the source of that copy.
/* test
input.data = [0, 5]
out.expect = [21, 5, 0]
*/
struct Entry { counts: array<u32, 1> }
struct History { steps: array<vec4u, 2>, count: u32 }
@group(0) @binding(0) var<storage> input: vec2u;
@group(0) @binding(1) var<storage, read_write> out: vec3u;
var<private> latest = Entry(array(21));
var<private> history: History;

@compute @workgroup_size(1) fn main() {
  let before = latest;
  latest = Entry(array(input.y));

  let saved = history;
  history = saved;
  out = vec3(before.counts[0], latest.counts[0], history.steps[input.x].x);
}
