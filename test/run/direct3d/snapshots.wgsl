// DXC would let each copy see the store that follows it.
/* test
input.data = [0, 9]
out.expect = [0, 3, 1, 4]
*/
struct Pair { a: u32, b: u32 }
struct Nest { pair: Pair, rest: vec2u }
@group(0) @binding(0) var<storage> input: vec2u;
@group(0) @binding(1) var<storage, read_write> out: vec4u;
var<private> ones = array(1u, 2u);
var<private> threes = array(3u, 4u);
var<private> lone = array(Pair(1, 2));

fn replace(to: ptr<function, array<u32, 2>>, old: array<u32, 2>) -> array<u32, 2> {
  *to = array(input.y, input.y);
  return old;
}

@compute @workgroup_size(1) fn main() {
  var nest: Nest;
  let pair = nest.pair;
  if input.x == 0 { nest.pair = Pair(input.y, input.y); }

  let before = threes;
  threes = ones;

  let first = lone;
  lone[0].a = input.y;

  var own = before;
  let old = replace(&own, own);
  out = vec4(pair.a, before[0], first[input.x].a, old[input.x + 1]);
}
