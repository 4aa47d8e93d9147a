// A constructor within a constructor, whose parts are known only at run time.
/* test
input.data = [4, 1]
out.expect = [0, 0, 0, 0, 4, -7, 1, 9]
*/
struct Pairs {
  zeros: array<vec2u, 2>,
  values: array<vec2i, 2>,
}
@group(0) @binding(0) var<storage> input: vec2i;
@group(0) @binding(1) var<storage, read_write> out: Pairs;

@compute @workgroup_size(1) fn main() {
  var pairs = Pairs(array<vec2u, 2>(), array(vec2(input.x, -7), vec2(1, 2)));
  pairs.values[input.y].y = 9;
  out = pairs;
}
